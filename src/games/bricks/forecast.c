#include "games/bricks/forecast.h"

#include "games/bricks/flight.h"

#define FURTHEST_TICKS (10 * TICKS_PER_SECOND)

struct landing bricks_forecast_landing(const struct bricks *state, const struct bricks_level *level)
{
    const struct capsule *paddle = &state->paddle.shape;
    fixed y = paddle->centre.y - paddle->radius - bricks_ball_radius(state);
    struct bricks future = *state;
    struct turn turn = {&future, level, NULL};
    future.paddle.shape.centre.y = BRICKS_OUT_OF_PLAY;
    future.power_ticks[POWER_FLOOR] = 0;
    bool is_any_flying = true;
    for (int32_t ticks = 1; ticks <= FURTHEST_TICKS && is_any_flying; ticks++) {
        is_any_flying = false;
        for (int i = 0; i < future.ball_count; i++) {
            struct ball *ball = &future.balls[i];
            if (ball->is_held || ball->is_dismissed || ball->place.y > BRICKS_HEIGHT)
                continue;
            is_any_flying = true;
            fixed from = ball->place.y;
            bricks_move_ball(&turn, ball);
            if (from < y && ball->place.y >= y)
                return (struct landing){true, ball->place.x, ticks};
        }
        future.slow_ticks -= future.slow_ticks > 0;
        future.hourglass_ticks -= future.hourglass_ticks > 0;
    }
    return (struct landing){0};
}
