#include "games/bricks/hash.h"

#include "games/bricks/drops.h"

static void hash_paddle(const struct paddle *paddle, struct digest *digest)
{
    digest_object(digest, "paddle", bricks_in_tiles(paddle->shape.centre));
    digest_vec(digest, bricks_in_tiles(paddle->velocity));
    digest_int(digest, fixed_div(bricks_paddle_width(paddle), BRICKS_TILE_WIDTH));
    digest_int(digest, paddle->tilt);
    digest_int(digest, paddle->wanted_tilt);
    digest_vec(digest, paddle->swing);
    digest_int(digest, paddle->size_ticks);
    digest_int(digest, paddle->vertical_returns);
}

static void hash_balls(const struct bricks *state, struct digest *digest)
{
    for (int i = 0; i < state->ball_count; i++) {
        const struct ball *ball = &state->balls[i];
        digest_object(digest, "ball", bricks_in_tiles(ball->place));
        digest_vec(digest,
                   bricks_in_tiles(vec_scale(ball->motion.velocity, bricks_ball_pace(state))));
        digest_int(digest, fixed_div(bricks_ball_radius(state), BRICKS_TILE_WIDTH));
        digest_int(digest, ball->motion.spin);
        digest_int(digest, ball->is_held);
        digest_int(digest, ball->idle_ticks);
        digest_int(digest, ball->shove_wait);
        digest_int(digest, ball->is_main);
    }
}

static void hash_bricks(const struct bricks *state, struct digest *digest)
{
    for (int i = 0; i < BRICKS_TILES; i++) {
        if (!state->codes[i])
            continue;
        digest_object(digest, "brick", bricks_in_tiles(bricks_centre(bricks_tile(i))));
        digest_int(digest, state->codes[i]);
        char letter[] = {bricks_letter_at(state, bricks_tile(i)), '\0'};
        if (*letter)
            digest_word(digest, letter);
    }
    for (int i = 0; i < state->drop_count; i++) {
        if (state->drops[i].phase != DROP_FALLING)
            continue;
        digest_object(digest, "drop", bricks_in_tiles(state->drops[i].place));
        digest_vec(digest, bricks_in_tiles((struct vec){0, state->tuning.drops.speed}));
        digest_word(digest, (char[]){state->drops[i].letter, '\0'});
    }
}

static void hash_hazards(const struct bricks *state, struct digest *digest)
{
    for (int i = 0; i < state->hazard_count; i++) {
        const struct hazard *hazard = &state->hazards[i];
        digest_int(digest, hazard->delay);
        if (hazard->delay > 0)
            continue;
        digest_object(digest, hazard->kind == DEATH_SKULL ? "skull" : "merkaba",
                      bricks_in_tiles(hazard->place));
        digest_vec(digest, bricks_in_tiles(hazard->velocity));
    }
}

/* These are all 0 in a game of format 1, whose hash they then leave as it was. */
static void hash_newer(const struct bricks *state, const struct bricks_level *level,
                       struct digest *digest)
{
    const int32_t values[] = {state->fuse_count,
                              state->wound_count,
                              state->cracked_ticks,
                              state->ticks_since_drop,
                              state->ticks_since_strike,
                              state->ticks_since_return,
                              state->ticks_since_attack,
                              state->rally,
                              state->combo,
                              state->combo_ticks,
                              state->boss_health,
                              state->boss_phase,
                              state->boss_flinch_ticks,
                              state->tuning.score.clean_bonus ? state->tally.lives_lost : 0};
    digest_set_ints(digest, values, COUNT_OF(values));
    digest_set_ints(digest, state->power_ticks, POWER_COUNT);
    for (const struct ball *ball = state->balls; ball < state->balls + state->ball_count; ball++)
        digest_set_ints(digest,
                        (int32_t[]){ball->hold_offset, ball->caught_ticks, ball->smash_ticks}, 3);
    for (int i = 0; i < BRICKS_TILES && (state->fuse_count || state->wound_count); i++)
        digest_int(digest, state->fuses[i] * (UINT8_MAX + 1) + state->wounds[i]);
    for (int i = 0; i < level->band_count; i++) {
        digest_int(digest, state->bands[i].ticks);
        digest_int(digest, state->bands[i].shift);
        digest_int(digest, state->bands[i].is_returning);
    }
    for (int i = 0; i < state->shot_count; i++) {
        digest_object(digest, "shot", state->shots[i].place);
        digest_vec(digest, state->shots[i].velocity);
        digest_int(digest, (int32_t)state->shots[i].kind);
        digest_int(digest, state->shots[i].ticks);
    }
}

void bricks_hash(const void *state, const void *level, struct digest *digest)
{
    const struct bricks *bricks = state;
    digest_word(digest, bricks->play.outcome != OUTCOME_PLAYING ? "over"
                        : bricks_has_held_ball(bricks)          ? "serve"
                                                                : "rally");
    digest_vec(digest, bricks->gravity);
    digest_int(digest, bricks->play.may_move_on);
    digest_int(digest, bricks->multiplier);
    digest_int(digest, bricks->ticks_since_break);
    digest_int(digest, bricks->slow_ticks);
    digest_int(digest, bricks->hourglass_ticks);
    hash_paddle(&bricks->paddle, digest);
    hash_balls(bricks, digest);
    hash_hazards(bricks, digest);
    hash_bricks(bricks, digest);
    hash_newer(bricks, level, digest);
}
