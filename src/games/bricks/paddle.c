#include "games/bricks/paddle.h"

#include "games/bricks/ball.h"

/* A thicker paddle is pushed this much further out, so that rounding leaves it clear. */
#define CLEARANCE 2

struct grid bricks_paddle_grid(const struct bricks *state)
{
    struct grid grid = bricks_grid(state);
    grid.has_open_bottom = false;
    return grid;
}

bool bricks_shape_paddle(const struct turn *turn, struct capsule shape)
{
    struct bricks *state = turn->state;
    struct grid grid = bricks_paddle_grid(state);
    struct tile tile;
    if (grid_touching(&grid, &shape, &tile, 1))
        return false;
    state->paddle.shape = shape;
    for (int i = 0; i < state->ball_count; i++)
        bricks_unstick_ball(turn, &state->balls[i]);
    return true;
}

bool bricks_shape_paddle_near(const struct turn *turn, struct capsule shape, struct vec shift)
{
    const struct vec places[] = {shape.centre, vec_add(shape.centre, shift),
                                 vec_sub(shape.centre, shift)};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        shape.centre = places[i];
        if (bricks_shape_paddle(turn, shape))
            return true;
    }
    return false;
}

void bricks_fit_paddle(const struct turn *turn)
{
    struct paddle *paddle = &turn->state->paddle;
    const struct bricks_tuning *tuning = &turn->state->tuning;
    bool is_free = turn->level->is_free;
    fixed width = fixed_mul(is_free ? tuning->free.width : tuning->rail.width,
                            paddle->size_ticks ? paddle->size : FIXED_ONE);
    width -= fixed_mul(
        width, int_min(tuning->paddle.narrowing / 100 * int_min(turn->level->number - 1, 100),
                       FIXED_HALF));
    fixed radius = (is_free ? tuning->free.thickness : tuning->rail.thickness) / 2;
    if (radius != paddle->shape.radius) {
        struct grid grid = bricks_paddle_grid(turn->state);
        struct vec centre =
            grid_push_out(&grid, (struct circle){paddle->shape.centre, radius + CLEARANCE});
        paddle->shape = (struct capsule){centre, paddle->shape.axis, 0, radius};
    }
    fixed reach = int_max(0, width / 2 - radius);
    paddle->shape.reach = int_min(paddle->shape.reach, reach);
    while (paddle->shape.reach < reach) {
        struct capsule shape = paddle->shape;
        fixed growth = int_min(reach - shape.reach, BRICKS_PADDLE_STRIDE);
        shape.reach += growth;
        if (!bricks_shape_paddle_near(turn, shape, vec_scale(shape.axis, growth)))
            break;
    }
}

void bricks_place_paddle(const struct turn *turn)
{
    turn->state->paddle =
        (struct paddle){.shape = {.centre = turn->level->paddle_start, .axis = {FIXED_ONE, 0}}};
    bricks_fit_paddle(turn);
}

void bricks_resize_paddle(const struct turn *turn, fixed size)
{
    turn->state->paddle.size = size;
    turn->state->paddle.size_ticks = fixed_to_ticks(turn->state->tuning.paddle.size_time);
}
