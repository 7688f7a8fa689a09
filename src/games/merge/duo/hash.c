#include "games/merge/duo/hash.h"

#include "games/merge/duo/state.h"
#include "games/merge/hash.h"

void merge_duel_hash(const void *state, const void *level, struct digest *digest)
{
    const struct duel *duel = state;
    merge_hash(&duel->table, level, digest);
    digest_int(digest, duel->turn);
    digest_int(digest, duel->turns);
    digest_int(digest, duel->ticks);
    digest_int(digest, duel->is_rolling);
    digest_int(digest, duel->is_armed);
    digest_int(digest, duel->is_hurried);
    for (const struct contestant *seat = duel->seats; seat < duel->seats + SEATS; seat++) {
        digest_int(digest, seat->hand.aim);
        digest_int(digest, seat->hand.loaded);
        digest_int(digest, seat->hand.next);
        digest_int(digest, seat->hand.shots);
        digest_int(digest, seat->hand.streak);
        digest_set_ints(digest, (int32_t[]){seat->hand.owes_star}, 1);
        digest_int(digest, seat->filled);
        digest_int(digest, seat->fouls);
        digest_int(digest, seat->points);
        digest_int(digest, seat->idle_turns);
    }
}
