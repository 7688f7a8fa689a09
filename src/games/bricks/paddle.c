/* How the paddle moves, tilts and changes size among walls, bricks and balls. */
#include "base/angle.h"
#include "games/bricks/state.h"

/* Less than the thinnest paddle and ball together, so that the paddle never jumps a ball. */
#define LONGEST_STRIDE FIXED_RATIO(1, 4)
#define SHORTEST_STRIDE FIXED_RATIO(1, 256)
#define LONGEST_TURN FIXED(2) /* degrees */
#define MOST_TILT FIXED(90)
#define MOST_TOUCHED 16

/* What is left of a swing after each still tick. It bridges the gaps between a tap's steps. */
#define SWING_KEPT FIXED_RATIO(4, 5)
/* Damping of this much a second halves the paddle's speed, or its rate of tilt. */
#define HALVING_DAMPING FIXED(10)

fixed bricks_paddle_width(const struct paddle *paddle)
{
    return 2 * (paddle->shape.reach + paddle->shape.radius);
}

static struct grid paddle_grid(const struct bricks *state)
{
    struct grid grid = bricks_grid(state);
    grid.has_open_bottom = false;
    return grid;
}

/* Takes the shape if it fits, and pushes the balls out of its way. */
static bool take_shape(const struct turn *turn, struct capsule shape)
{
    struct bricks *state = turn->state;
    struct grid grid = paddle_grid(state);
    struct tile tile;
    if (grid_touching(&grid, &shape, &tile, 1))
        return false;
    state->paddle.shape = shape;
    for (int i = 0; i < state->ball_count; i++)
        bricks_free_ball(turn, &state->balls[i]);
    return true;
}

/* The same, but it may give way by `shift` in either direction. */
static bool take_shape_near(const struct turn *turn, struct capsule shape, struct vec shift)
{
    const struct vec places[] = {shape.centre, vec_add(shape.centre, shift),
                                 vec_sub(shape.centre, shift)};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        shape.centre = places[i];
        if (take_shape(turn, shape))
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
    fixed radius = (is_free ? tuning->free.thickness : tuning->rail.thickness) / 2;
    if (radius != paddle->shape.radius) {
        struct grid grid = paddle_grid(turn->state);
        struct vec centre = grid_push_out(&grid, (struct circle){paddle->shape.centre, radius + 2});
        paddle->shape = (struct capsule){centre, paddle->shape.axis, 0, radius};
    }
    fixed reach = int_max(0, width / 2 - radius);
    paddle->shape.reach = int_min(paddle->shape.reach, reach);
    while (paddle->shape.reach < reach) {
        struct capsule shape = paddle->shape;
        fixed growth = int_min(reach - shape.reach, LONGEST_STRIDE);
        shape.reach += growth;
        if (!take_shape_near(turn, shape, vec_scale(shape.axis, growth)))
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

void bricks_kill_paddle(struct bricks *state, enum death cause)
{
    if (state->death == DEATH_NONE)
        state->death = cause;
}

static void run_into_bricks(const struct turn *turn, const struct capsule *shape)
{
    struct grid grid = paddle_grid(turn->state);
    struct tile tiles[MOST_TOUCHED];
    size_t count = grid_touching(&grid, shape, tiles, MOST_TOUCHED);
    for (size_t i = 0; i < count; i++) {
        uint8_t code = grid_contains(&grid, tiles[i]) ? grid.tiles[bricks_index(tiles[i])] : 0;
        if (brick_is(code, BRICK_KILLS))
            bricks_kill_paddle(turn->state, DEATH_BRICK);
        else if (brick_is(code, BRICK_FOR_PADDLE))
            bricks_destroy_brick(turn, tiles[i]);
    }
}

/* A free paddle stops at a ball and shoves it on, so it can never squeeze one into a wall. */
static bool runs_into_ball(const struct turn *turn, const struct capsule *shape)
{
    struct bricks *state = turn->state;
    bool is_stopped = false;
    for (int i = 0; i < state->ball_count && turn->level->is_free; i++) {
        struct ball *ball = &state->balls[i];
        struct circle body = {ball->place, bricks_ball_radius(state)};
        struct overlap overlap = capsule_overlap(shape, body);
        if (!ball->is_held && overlap.depth > SHORTEST_STRIDE &&
            overlap.depth > capsule_overlap(&state->paddle.shape, body).depth) {
            bricks_hit_paddle(turn, ball, overlap.normal);
            is_stopped = true;
        }
    }
    return is_stopped;
}

/* Moves along one axis, in ever shorter strides as it closes on what blocks it. */
static void travel(const struct turn *turn, struct vec axis, fixed distance)
{
    fixed stride = LONGEST_STRIDE;
    while (distance != 0) {
        fixed part = int_clamp(distance, -stride, stride);
        struct capsule shape = turn->state->paddle.shape;
        shape.centre = vec_along(shape.centre, axis, part);
        if (runs_into_ball(turn, &shape))
            return;
        if (take_shape(turn, shape)) {
            distance -= part;
            bricks_touch_hazards(turn->state);
        } else if (stride > SHORTEST_STRIDE) {
            stride /= 4;
        } else {
            run_into_bricks(turn, &shape);
            /* Pressing against a wall is no swing. */
            struct vec *swing = &turn->state->paddle.swing;
            *swing = vec_along(*swing, axis, -vec_dot(*swing, axis));
            return;
        }
    }
}

static fixed slowed(const struct bricks *state, fixed amount, fixed damping)
{
    if (state->hourglass_ticks)
        amount = fixed_mul(amount, state->tuning.hourglass.paddle);
    return damping ? fixed_scale(amount, HALVING_DAMPING, HALVING_DAMPING + damping) : amount;
}

static struct vec wanted_shift(const struct turn *turn, struct input input)
{
    const struct bricks *state = turn->state;
    const struct bricks_tuning *tuning = &state->tuning;
    bool is_free = turn->level->is_free;
    fixed damping = tuning->paddle.linear_damping;
    if (input.has_pointer) {
        struct vec target = {fixed_mul(input.pointer.x, BRICKS_TILE_WIDTH),
                             fixed_mul(input.pointer.y, BRICKS_TILE_HEIGHT)};
        struct vec gap = vec_sub(target, state->paddle.shape.centre);
        fixed most = slowed(state, fixed_per_tick(tuning->paddle.pointer_speed), damping);
        return vec_limit((struct vec){gap.x, is_free ? gap.y : 0}, most);
    }
    const struct input *before = &state->paddle.last_input;
    fixed speed = is_free ? tuning->free.speed : tuning->rail.speed;
    struct vec shift = {input_shift(input.dx, before->dx, speed, tuning->paddle.step),
                        is_free ? input_shift(input.dy, before->dy, speed, tuning->free.step) : 0};
    return (struct vec){slowed(state, shift.x, damping), slowed(state, shift.y, damping)};
}

/* A button sets the next step of tilt once the last is reached, and the paddle turns toward it. */
static void tilt(const struct turn *turn, struct input input)
{
    struct paddle *paddle = &turn->state->paddle;
    const struct bricks_tuning *tuning = &turn->state->tuning;
    int way = !!(input.buttons & BUTTON_C) - !!(input.buttons & BUTTON_B);
    bool is_press = input.buttons & ~paddle->last_input.buttons & (BUTTON_B | BUTTON_C);
    if (paddle->tilt == paddle->wanted_tilt ||
        (is_press && int_abs(paddle->wanted_tilt - paddle->tilt) < tuning->free.tilt_step))
        paddle->wanted_tilt =
            int_clamp(paddle->wanted_tilt + way * tuning->free.tilt_step, -MOST_TILT, MOST_TILT);

    fixed left =
        slowed(turn->state, fixed_per_tick(tuning->free.tilt_rate), tuning->paddle.angular_damping);
    while (left > 0 && paddle->tilt != paddle->wanted_tilt) {
        fixed most = int_min(left, LONGEST_TURN);
        fixed part = int_clamp(paddle->wanted_tilt - paddle->tilt, -most, most);
        struct capsule shape = paddle->shape;
        shape.axis = angle_direction(paddle->tilt + part);
        run_into_bricks(turn, &shape);
        /* Its ends sweep this far, so that much room lifts it off a floor or a wall. */
        fixed room = fixed_mul(shape.reach, angle_sin(LONGEST_TURN));
        if (!take_shape_near(turn, shape, (struct vec){0, -room}) &&
            !take_shape_near(turn, shape, (struct vec){room, 0})) {
            paddle->wanted_tilt = paddle->tilt / tuning->free.tilt_step * tuning->free.tilt_step;
            return;
        }
        paddle->tilt += part;
        left -= most;
    }
}

void bricks_move_paddle(const struct turn *turn, struct input input)
{
    struct paddle *paddle = &turn->state->paddle;
    bricks_fit_paddle(turn);
    struct vec from = paddle->shape.centre;
    struct vec shift = wanted_shift(turn, input);
    if (turn->level->is_free) {
        paddle->swing = vec_is_zero(shift) ? vec_scale(paddle->swing, SWING_KEPT)
                                           : vec_limit(vec_scale(shift, FIXED(TICKS_PER_SECOND)),
                                                       turn->state->tuning.free.speed);
        tilt(turn, input);
    }
    travel(turn, (struct vec){FIXED_ONE, 0}, shift.x);
    travel(turn, (struct vec){0, FIXED_ONE}, shift.y);
    struct vec moved = vec_sub(paddle->shape.centre, from);
    paddle->velocity = (struct vec){moved.x * TICKS_PER_SECOND, moved.y * TICKS_PER_SECOND};
    paddle->last_input = input;
}
