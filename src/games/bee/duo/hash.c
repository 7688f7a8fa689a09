#include "games/bee/duo/hash.h"

#include "games/bee/duo/state.h"
#include "games/bee/hash.h"

void bee_race_hash(const void *state, const void *level, struct digest *digest)
{
    const struct bee_race *race = state;
    for (const struct racer *racer = race->racers; racer < race->racers + SEATS; racer++) {
        bee_hash(&racer->bee, level, digest);
        bee_hash_recovery(&racer->bee, digest);
        digest_int(digest, racer->crashes);
        digest_int(digest, racer->dash_ticks);
        digest_int(digest, racer->is_towed);
        digest_int(digest, racer->is_home);
    }
}
