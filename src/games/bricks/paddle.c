/* How the paddle moves and changes size among walls, bricks and balls. */
#include "games/bricks/state.h"

/* Less than the thinnest paddle and ball together, so that the paddle never jumps a ball. */
#define LONGEST_STRIDE FIXED_RATIO(1, 4)
#define SHORTEST_STRIDE FIXED_RATIO(1, 256)

fixed bricks_paddle_width(const struct paddle *paddle)
{
    return 2 * (paddle->shape.reach + paddle->shape.radius);
}

static bool fits(const struct bricks *state, const struct capsule *shape)
{
    struct grid grid = bricks_grid(state);
    struct tile tile;
    return grid_touching(&grid, shape, &tile, 1) == 0;
}

/* Takes the shape if it fits, and pushes the balls out of its way. */
static bool take_shape(const struct turn *turn, struct capsule shape)
{
    struct bricks *state = turn->state;
    if (!fits(state, &shape))
        return false;
    state->paddle.shape = shape;
    for (int i = 0; i < state->ball_count; i++)
        bricks_shove_ball(turn, &state->balls[i]);
    return true;
}

/* Grows at both ends, or at the one that has room. */
static bool grow(const struct turn *turn, fixed reach)
{
    static const int shifts[] = {0, 1, -1};
    for (size_t i = 0; i < COUNT_OF(shifts); i++) {
        struct capsule shape = turn->state->paddle.shape;
        shape.reach += reach;
        shape.centre = vec_along(shape.centre, shape.axis, shifts[i] * reach);
        if (take_shape(turn, shape))
            return true;
    }
    return false;
}

void bricks_fit_paddle(const struct turn *turn)
{
    struct paddle *paddle = &turn->state->paddle;
    const struct bricks_tuning *tuning = &turn->state->tuning;
    fixed width = fixed_mul(tuning->rail.width, paddle->size_ticks ? paddle->size : FIXED_ONE);
    fixed radius = tuning->rail.thickness / 2;
    if (radius != paddle->shape.radius) {
        struct grid grid = bricks_grid(turn->state);
        struct vec centre = grid_push_out(&grid, (struct circle){paddle->shape.centre, radius + 2});
        paddle->shape = (struct capsule){centre, paddle->shape.axis, 0, radius};
    }
    fixed reach = int_max(0, width / 2 - radius);
    paddle->shape.reach = int_min(paddle->shape.reach, reach);
    while (paddle->shape.reach < reach)
        if (!grow(turn, int_min(reach - paddle->shape.reach, LONGEST_STRIDE)))
            break;
}

void bricks_place_paddle(const struct turn *turn)
{
    struct vec centre = bricks_centre(turn->level->paddle_start);
    /* The middle of the field is the edge between two tiles. */
    if (turn->level->is_centred)
        centre.x -= BRICKS_TILE_WIDTH / 2;
    turn->state->paddle = (struct paddle){.shape = {.centre = centre, .axis = {FIXED_ONE, 0}}};
    bricks_fit_paddle(turn);
}

void bricks_resize_paddle(const struct turn *turn, fixed size)
{
    turn->state->paddle.size = size;
    turn->state->paddle.size_ticks = fixed_to_ticks(turn->state->tuning.paddle.size_time);
}

/* Moves along one axis, in ever shorter strides as it closes on what blocks it. */
static void travel(const struct turn *turn, struct vec axis, fixed distance)
{
    fixed stride = LONGEST_STRIDE;
    while (distance != 0 && stride >= SHORTEST_STRIDE) {
        fixed part = int_clamp(distance, -stride, stride);
        struct capsule shape = turn->state->paddle.shape;
        shape.centre = vec_along(shape.centre, axis, part);
        if (take_shape(turn, shape))
            distance -= part;
        else
            stride /= 2;
    }
}

static fixed wanted_shift(const struct bricks *state, struct input input)
{
    const struct bricks_tuning *tuning = &state->tuning;
    if (input.has_pointer) {
        fixed most = fixed_per_tick(tuning->paddle.pointer_speed);
        fixed target = fixed_mul(input.pointer.x, BRICKS_TILE_WIDTH);
        return int_clamp(target - state->paddle.shape.centre.x, -most, most);
    }
    fixed held = fixed_per_tick(tuning->rail.speed);
    bool is_press = input.dx != state->paddle.last_dx;
    return input.dx * (is_press ? int_max(held, tuning->paddle.step) : held);
}

void bricks_move_paddle(const struct turn *turn, struct input input)
{
    struct paddle *paddle = &turn->state->paddle;
    bricks_fit_paddle(turn);
    fixed from = paddle->shape.centre.x;
    travel(turn, (struct vec){FIXED_ONE, 0}, wanted_shift(turn->state, input));
    paddle->velocity.x = (paddle->shape.centre.x - from) * TICKS_PER_SECOND;
    paddle->last_dx = input.dx;
}
