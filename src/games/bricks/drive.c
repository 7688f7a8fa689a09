#include "games/bricks/drive.h"

#include "base/angle.h"
#include "games/bricks/ball.h"
#include "games/bricks/brick.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/hazards.h"
#include "games/bricks/paddle.h"

#define SHORTEST_STRIDE FIXED_RATIO(1, 256)
#define LONGEST_TURN FIXED(2) /* degrees */
#define MOST_TILT FIXED(90)
#define MOST_AIMING_TILT FIXED(45)
#define MOST_TOUCHED 16
/* What is left of a swing after each still tick. It bridges the gaps between a tap's steps. */
#define SWING_KEPT FIXED_RATIO(4, 5)
/* Damping of this much a second halves the paddle's speed, or its rate of tilt. */
#define HALVING_DAMPING FIXED(10)
/* A stride that is blocked is tried again at this part of its length. */
#define STRIDE_DIVISOR 4

static void run_into_bricks(const struct turn *turn, const struct capsule *shape)
{
    struct grid grid = bricks_paddle_grid(turn->state);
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
    for (int i = 0; i < state->ball_count && !bricks_is_aimed(state, turn->level); i++) {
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
    fixed stride = BRICKS_PADDLE_STRIDE;
    while (distance != 0) {
        fixed part = int_clamp(distance, -stride, stride);
        struct capsule shape = turn->state->paddle.shape;
        shape.centre = vec_along(shape.centre, axis, part);
        if (runs_into_ball(turn, &shape))
            return;
        if (bricks_shape_paddle(turn, shape)) {
            distance -= part;
            bricks_touch_hazards(turn->state);
        } else if (stride > SHORTEST_STRIDE) {
            stride /= STRIDE_DIVISOR;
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
    fixed most_tilt = tuning->free.aims ? MOST_AIMING_TILT : MOST_TILT;
    bool is_press = input.buttons & ~paddle->last_input.buttons & (BUTTON_B | BUTTON_C);
    if (paddle->tilt == paddle->wanted_tilt ||
        (is_press && int_abs(paddle->wanted_tilt - paddle->tilt) < tuning->free.tilt_step))
        paddle->wanted_tilt =
            int_clamp(paddle->wanted_tilt + way * tuning->free.tilt_step, -most_tilt, most_tilt);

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
        if (!bricks_shape_paddle_near(turn, shape, (struct vec){0, -room}) &&
            !bricks_shape_paddle_near(turn, shape, (struct vec){room, 0})) {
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
    paddle->velocity = vec_per_second(moved);
    paddle->last_input = input;
}
