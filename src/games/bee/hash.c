#include "games/bee/hash.h"

#include "games/bee/body.h"
#include "games/bee/missiles.h"

/* These add nothing in a game of format 1. */
static void hash_newer(const struct bee *state, const struct bee_level *level,
                       struct digest *digest)
{
    const struct bee_tuning *tuning = &state->tuning;
    const int32_t values[] = {(int32_t)state->taken,     (int32_t)(state->broken % INT32_MAX),
                              state->wreck_count,        state->queen.wounds,
                              state->queen.flinch_ticks, state->queen.phase_ticks,
                              state->queen.clock};
    digest_set_ints(digest, values, COUNT_OF(values));
    for (int i = 0; state->wreck_count && i * CHAR_BIT < level->launcher_count; i++)
        digest_int(digest, state->wrecks[i]);
    for (int i = 0; i < level->nest_count; i++) {
        digest_int(digest, state->nests[i].released);
        digest_int(digest, state->nests[i].wait);
    }
    bool counts_age = tuning->missile.life || tuning->missile.wrecks || level->has_queen;
    for (const struct missile *missile = state->missiles;
         missile < state->missiles + state->missile_count; missile++)
        digest_set_ints(digest, (int32_t[]){counts_age ? missile->age : 0, missile->bounces}, 2);
}

void bee_hash_recovery(const struct bee *bee, struct digest *digest)
{
    digest_int(digest, (int32_t)bee->fate);
    digest_int(digest, bee->recovery.daze_ticks);
    digest_int(digest, bee->recovery.shield_ticks);
    for (int i = 0; i < bee->recovery.crumb_count; i++)
        digest_vec(digest, bee->recovery.crumbs[i]);
}

void bee_hash(const void *state, const void *level, struct digest *digest)
{
    const struct bee *bee = state;
    digest_word(digest, bee->play.outcome == OUTCOME_PLAYING ? "flying" : "over");
    digest_vec(digest, bee->heading);
    digest_int(digest, bee->missile_clock);
    digest_int(digest, bee->teleport_clock);
    digest_object(digest, "bee", bee->place);
    digest_vec(digest, bee->velocity);
    digest_int(digest, bee_radius(bee));
    for (int i = 0; i < bee->missile_count; i++) {
        digest_object(digest, "missile", bee->missiles[i].place);
        digest_vec(digest, bee_missile_velocity(bee, &bee->missiles[i]));
    }
    /* Every bolt follows from the tip. */
    digest_int(digest, (int32_t)(bee->laser_tip % INT32_MAX));
    hash_newer(bee, level, digest);
    if (bee_has_lives(bee)) {
        digest_int(digest, (int32_t)bee->start_tick);
        bee_hash_recovery(bee, digest);
    }
}
