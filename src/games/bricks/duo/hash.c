#include "games/bricks/duo/hash.h"

#include "games/bricks/duo/state.h"
#include "games/bricks/hash.h"

void bricks_duel_hash(const void *state, const void *level, struct digest *digest)
{
    const struct bricks_duel *duel = state;
    const struct bricks_arena *arena = level;
    digest_int(digest, duel->igniter);
    digest_int(digest, duel->bare_ticks);
    for (int seat = 0; seat < SEATS; seat++) {
        const struct duel_record *record = &duel->records[seat];
        digest_int(digest, record->goals);
        digest_int(digest, record->catches);
        digest_int(digest, record->breaches);
        digest_int(digest, record->worst_deficit);
        bricks_hash(&duel->sides[seat], &arena->level, digest);
    }
}
