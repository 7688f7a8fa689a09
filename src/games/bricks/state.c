#include "games/bricks/state.h"

#include <assert.h>

#include "games/bricks/catalogue.h"

/* It must still fit between two rows of bricks. */
#define LARGEST_RADIUS FIXED_RATIO(7, 10)

fixed bricks_paddle_width(const struct paddle *paddle)
{
    return 2 * (paddle->shape.reach + paddle->shape.radius);
}

void bricks_kill_paddle(struct bricks *state, enum death cause)
{
    assert(cause != DEATH_NONE);
    if (state->death == DEATH_NONE)
        state->death = cause;
}

fixed bricks_ball_radius(const struct bricks *state)
{
    const struct bricks_tuning *tuning = &state->tuning;
    if (state->ball_size == 0)
        return tuning->ball.radius;
    fixed factor = state->ball_size < 0 ? tuning->ball.small : tuning->ball.large;
    return int_min(fixed_mul(tuning->ball.radius, factor), LARGEST_RADIUS);
}

fixed bricks_ball_pace(const struct bricks *state)
{
    const struct bricks_tuning *tuning = &state->tuning;
    fixed pace = state->slow_ticks ? tuning->drops.slow : FIXED_ONE;
    if (state->hourglass_ticks)
        pace = int_min(pace, tuning->hourglass.ball);
    if (state->ball_size)
        pace = fixed_mul(pace,
                         state->ball_size < 0 ? tuning->ball.small_pace : tuning->ball.large_pace);
    if (state->power_ticks[POWER_RUSH])
        pace = fixed_mul(pace, tuning->powers.rush);
    return state->rally ? pace + fixed_mul(pace, state->rally) / 100 : pace;
}

bool bricks_has_held_ball(const struct bricks *state)
{
    for (int i = 0; i < state->ball_count; i++)
        if (state->balls[i].is_held)
            return true;
    return false;
}

struct vec bricks_paddle_in_tiles(const struct bricks *state)
{
    return bricks_in_tiles(state->paddle.shape.centre);
}

void bricks_set_code(struct bricks *state, int index, uint8_t code)
{
    assert(index >= 0 && index < BRICKS_TILES && code < BRICK_CODES);
    uint8_t old = state->codes[index];
    state->codes[index] = code;
    state->required_left += brick_is(code, BRICK_REQUIRED) - brick_is(old, BRICK_REQUIRED);
    state->live_magnets += (code == BRICK_LIVE_MAGNET) - (old == BRICK_LIVE_MAGNET);
    state->turret_count += (code == BRICK_TURRET) - (old == BRICK_TURRET);
    state->wound_count += brick_is(code, BRICK_HEALS) - brick_is(old, BRICK_HEALS);
    state->wounds[index] = 0;
}
