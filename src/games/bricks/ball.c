/* How a ball flies and bounces. */
#include "base/angle.h"
#include "games/bricks/state.h"

/* A ball that needs more bounces than this in one tick is wedged, and waits for the next. */
#define MOST_LEGS 8
/* Deeper in the paddle than this, a ball is pinned there and is let through rather than trapped. */
#define PINNED_DEPTH FIXED_RATIO(1, 100)
/* Slower contacts are a ball resting or rolling, and make no event. */
#define AUDIBLE_SPEED FIXED_HALF
/* One blow of the free paddle lasts several ticks, and must count once. */
#define SHOVE_WAIT_TICKS 12
/* It must still fit between two rows of bricks. */
#define LARGEST_RADIUS FIXED_RATIO(7, 10)
#define VERTICAL_RETURNS_ALLOWED 2
#define NEARLY_VERTICAL FIXED(2) /* degrees */

static const struct event_kind wall_hit = {"wall_hit", {NULL}, LOUDNESS_SILENT, 0};
static const struct event_kind paddle_hit = {"paddle_hit", {NULL}, LOUDNESS_MINOR, FLOURISH_SPARK};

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
    return pace;
}

static struct circle circle_of(const struct bricks *state, const struct ball *ball)
{
    return (struct circle){ball->place, bricks_ball_radius(state)};
}

static fixed speed_of_level(const struct turn *turn)
{
    const struct bricks_tuning *tuning = &turn->state->tuning;
    fixed cap = int_max(tuning->ball.speed_cap, tuning->ball.speed);
    fixed speed = tuning->ball.speed;
    for (int32_t number = 1; number < turn->level->number && speed < cap; number++)
        speed += fixed_scale(speed, tuning->ball.speed_gain, FIXED(100));
    return int_min(speed, cap);
}

void bricks_retune_balls(const struct turn *turn)
{
    struct bricks *state = turn->state;
    struct grid grid = bricks_grid(state);
    fixed old_speed = state->rail_speed;
    state->rail_speed = speed_of_level(turn);
    for (int i = 0; i < state->ball_count; i++) {
        struct ball *ball = &state->balls[i];
        ball->place = grid_push_out(&grid, circle_of(state, ball));
        if (state->rail_speed != old_speed && !turn->level->is_free)
            ball->motion.velocity = vec_with_length(ball->motion.velocity, state->rail_speed);
    }
}

void bricks_hold_ball(const struct turn *turn, struct ball *ball)
{
    struct bricks *state = turn->state;
    struct grid grid = bricks_grid(state);
    const struct capsule *paddle = &state->paddle.shape;
    bool is_free = turn->level->is_free;
    *ball = (struct ball){.place = is_free ? turn->level->ball_start : paddle->centre,
                          .is_held = true,
                          .is_main = ball->is_main,
                          .is_dismissed = ball->is_dismissed};
    ball->place = grid_push_out(&grid, circle_of(state, ball));
    struct vec lift = {0, -(paddle->radius + bricks_ball_radius(state))};
    if (!is_free)
        ball->place = grid_slide(&grid, circle_of(state, ball), lift);
}

/* Sends the ball upward, `degrees` to the right of straight up. */
static void launch(const struct bricks *state, struct ball *ball, fixed degrees)
{
    struct vec velocity = vec_scale(angle_direction(degrees - FIXED(90)), state->rail_speed);
    if (state->gravity.y > 0) {
        /* v^2 = 2gh reaches the ceiling itself, so the top row is reached with room to spare. */
        fixed climb = fixed_root(2 * (int64_t)state->gravity.y * ball->place.y);
        velocity.y = -int_max(-velocity.y, climb);
    }
    ball->motion = (struct motion){velocity, 0};
}

void bricks_serve(const struct turn *turn)
{
    struct bricks *state = turn->state;
    fixed widest = state->tuning.rail.serve_angle;
    for (int i = 0; i < state->ball_count; i++) {
        struct ball *ball = &state->balls[i];
        if (ball->is_held) {
            bricks_hold_ball(turn, ball);
            ball->is_held = false;
            if (!turn->level->is_free)
                launch(state, ball, rng_between(&state->play.rng, -widest, widest));
        }
    }
}

void bricks_add_ball(const struct turn *turn, struct vec place, struct vec velocity)
{
    struct bricks *state = turn->state;
    if (state->ball_count < BRICKS_MOST_BALLS)
        state->balls[state->ball_count++] = (struct ball){
            .place = place, .motion.velocity = velocity, .is_held = vec_is_zero(velocity)};
}

static struct material contact_with(const struct turn *turn, fixed restitution, fixed friction)
{
    const struct bricks_tuning *tuning = &turn->state->tuning;
    fixed grip = turn->level->is_free ? FIXED_ONE : tuning->rail.grip;
    struct material ball = {tuning->ball.restitution, fixed_mul(tuning->ball.friction, grip)};
    return material_between(ball, (struct material){restitution, friction});
}

static fixed aim_of(struct bricks *state, const struct ball *ball)
{
    struct paddle *paddle = &state->paddle;
    fixed half = bricks_paddle_width(paddle) / 2;
    fixed offset = int_clamp(ball->place.x - paddle->shape.centre.x, -half, half);
    fixed degrees = fixed_scale(state->tuning.rail.aim_angle, offset, half);
    paddle->vertical_returns =
        int_abs(degrees) < NEARLY_VERTICAL ? paddle->vertical_returns + 1 : 0;
    if (paddle->vertical_returns <= VERTICAL_RETURNS_ALLOWED)
        return degrees;
    paddle->vertical_returns = 0;
    fixed nudge = state->tuning.stall.nudge_angle;
    return rng_between(&state->play.rng, 0, 1) ? nudge : -nudge;
}

static void announce(const struct turn *turn, const struct event_kind *kind,
                     const struct ball *ball)
{
    if (turn->events)
        events_add(turn->events, (struct event){.kind = kind,
                                                .place = bricks_in_tiles(ball->place),
                                                .style = STYLE_SPARK});
}

static void limit_speed(const struct bricks *state, struct ball *ball)
{
    fixed top = state->tuning.ball.top_speed;
    ball->motion.velocity = vec_limit(ball->motion.velocity, top);
    ball->motion.spin = int_clamp(ball->motion.spin, -top, top);
}

void bricks_hit_paddle(const struct turn *turn, struct ball *ball, struct vec normal)
{
    struct bricks *state = turn->state;
    const struct bricks_tuning *tuning = &state->tuning;
    ball->idle_ticks = 0;
    /* A rail's ends count as its top down to a little below their middle: a near miss is a save. */
    if (!turn->level->is_free && ball->motion.velocity.y >= 0 && normal.y < FIXED_HALF) {
        launch(state, ball, aim_of(state, ball));
        announce(turn, &paddle_hit, ball);
        return;
    }
    struct vec before = ball->motion.velocity;
    ball->motion =
        bounce_off(ball->motion, normal,
                   contact_with(turn, tuning->paddle.restitution, tuning->paddle.friction));
    struct vec shove = vec_scale(state->paddle.swing, tuning->free.shove);
    if (ball->shove_wait == 0 && !vec_is_within(shove, (struct vec){0}, AUDIBLE_SPEED)) {
        ball->motion.velocity = vec_add(ball->motion.velocity, shove);
        ball->shove_wait = SHOVE_WAIT_TICKS;
    }
    limit_speed(state, ball);
    if (!vec_is_within(before, ball->motion.velocity, 2 * AUDIBLE_SPEED))
        announce(turn, &paddle_hit, ball);
}

static void hit_tile(const struct turn *turn, struct ball *ball, struct vec normal,
                     struct tile tile)
{
    const struct bricks_tuning *tuning = &turn->state->tuning;
    struct grid grid = bricks_grid(turn->state);
    bool is_brick = grid_contains(&grid, tile);
    bool is_audible = -vec_dot(ball->motion.velocity, normal) > AUDIBLE_SPEED;
    struct material contact =
        is_brick ? contact_with(turn, tuning->brick.restitution, tuning->brick.friction)
                 : contact_with(turn, tuning->wall.restitution, tuning->wall.friction);
    ball->motion = bounce_off(ball->motion, normal, contact);
    uint8_t code = is_brick ? grid.tiles[bricks_index(tile)] : 0;
    if (code && (is_audible || brick_is(code, BRICK_BREAKS) || brick_catalogue[code].effect))
        bricks_hit_brick(turn, ball, tile);
    else if (is_audible)
        announce(turn, &wall_hit, ball);
    /* A bumper that pushes into its own face would otherwise hold the ball for ever. */
    if (code && !brick_is(code, BRICK_BREAKS))
        ball->motion = bounce_off(ball->motion, normal, (struct material){FIXED_ONE, 0});
}

/* Without gravity, a flat ball would shuttle between the walls for ever. */
static void steepen(const struct bricks *state, struct ball *ball)
{
    struct vec *velocity = &ball->motion.velocity;
    if (state->gravity.y != 0 || int_abs(velocity->y) >= int_abs(velocity->x))
        return;
    struct vec flattest = angle_direction(state->tuning.stall.least_angle);
    if ((int64_t)int_abs(velocity->y) * flattest.x >= (int64_t)int_abs(velocity->x) * flattest.y)
        return;
    flattest = vec_scale(flattest, vec_length(*velocity));
    *velocity = (struct vec){velocity->x < 0 ? -flattest.x : flattest.x,
                             velocity->y < 0 ? -flattest.y : flattest.y};
}

/* On a rail, drag only takes the edge off what pushes add, and gravity needs all of its speed. */
static void apply_drag(const struct turn *turn, struct ball *ball)
{
    const struct bricks *state = turn->state;
    bool is_free = turn->level->is_free;
    fixed cruise = is_free ? state->tuning.free.cruise : state->rail_speed * 5 / 4;
    struct vec *velocity = &ball->motion.velocity;
    if (vec_length_squared(*velocity) <= fixed_square(cruise) || (!is_free && state->gravity.y > 0))
        return;
    fixed excess = damp(vec_length(*velocity) - cruise, state->tuning.ball.drag);
    *velocity = vec_with_length(*velocity, cruise + excess);
}

static void apply_forces(const struct turn *turn, struct ball *ball)
{
    const struct bricks *state = turn->state;
    struct motion *motion = &ball->motion;
    struct vec pull = state->gravity;
    if (state->live_magnets)
        pull = vec_add(pull, bricks_magnet_pull(state, ball->place));
    motion->velocity = vec_along(motion->velocity, vec_per_tick(pull), bricks_ball_pace(state));
    motion->velocity = damp_vec(motion->velocity, state->tuning.ball.linear_damping);
    motion->spin = damp(motion->spin, state->tuning.ball.angular_damping);
    ball->shove_wait -= ball->shove_wait > 0;
    apply_drag(turn, ball);
    if (!turn->level->is_free)
        steepen(state, ball);
    limit_speed(state, ball);
}

void bricks_move_ball(const struct turn *turn, struct ball *ball)
{
    struct bricks *state = turn->state;
    struct grid grid = bricks_grid(state);
    const struct capsule *paddle = &state->paddle.shape;
    bool is_pinned = capsule_overlap(paddle, circle_of(state, ball)).depth > PINNED_DEPTH;
    apply_forces(turn, ball);

    fixed time_left = bricks_ball_pace(state); /* in ticks */
    for (int leg = 0; leg < MOST_LEGS; leg++) {
        struct vec shift = vec_per_tick(vec_scale(ball->motion.velocity, time_left));
        if (vec_is_zero(shift))
            return;
        struct vec direction = vec_unit(ball->motion.velocity);
        fixed length = vec_dot(shift, direction);
        struct sweep sweep = {circle_of(state, ball), direction, length, {0}};
        struct tile tile = {0};
        bool meets_tile = grid_sweep(&grid, &sweep, &tile);
        bool meets_paddle = !is_pinned && sweep_capsule(&sweep, paddle);
        ball->place = sweep_end(&sweep);
        if (meets_paddle)
            bricks_hit_paddle(turn, ball, sweep.normal);
        else if (meets_tile)
            hit_tile(turn, ball, sweep.normal, tile);
        else
            return;
        limit_speed(state, ball);
        time_left = length ? fixed_scale(time_left, length - sweep.distance, length) : 0;
    }
}

void bricks_free_ball(const struct turn *turn, struct ball *ball)
{
    struct bricks *state = turn->state;
    struct circle circle = circle_of(state, ball);
    struct overlap overlap = capsule_overlap(&state->paddle.shape, circle);
    if (ball->is_held || overlap.depth <= 0)
        return;
    struct grid grid = bricks_grid(state);
    ball->place = grid_slide(&grid, circle, vec_scale(overlap.normal, overlap.depth));
    if (!turn->level->is_free && ball->motion.velocity.y >= 0)
        bricks_hit_paddle(turn, ball, overlap.normal);
}
