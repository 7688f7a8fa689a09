#include "games/brawl/duo/hash.h"

#include "games/brawl/duo/state.h"
#include "games/brawl/hash.h"

void brawl_duo_hash(const void *state, const void *level, struct digest *digest)
{
    const struct brawl_duo *duo = state;
    for (int seat = 0; seat < SEATS; seat++) {
        struct brawl seen = duo_seen_from(&duo->brawl, seat);
        brawl_hash(&seen, level, digest);
        digest_int(digest, duo->seats[seat].out_ticks);
        digest_int(digest, duo->seats[seat].lift_ticks);
        digest_int(digest, duo->seats[seat].lifts);
    }
    for (int i = 1; i < duo->brawl.actor_count; i++)
        digest_int(digest, duo->brawl.actors[i].seat);
    digest_int(digest, duo->push_ticks);
}
