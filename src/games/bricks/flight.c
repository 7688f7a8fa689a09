#include "games/bricks/flight.h"

#include <assert.h>

#include "base/angle.h"
#include "games/bricks/ball.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/hit.h"

/* A ball that needs more bounces than this in one tick is wedged, and waits for the next. */
#define MOST_LEGS 8
/* Deeper in the paddle than this, a ball is pinned there and is let through rather than trapped. */
#define PINNED_DEPTH FIXED_RATIO(1, 100)
/* On a rail, drag starts at this many times the level's speed. */
#define RAIL_CRUISE FIXED_RATIO(5, 4)
/* All magnets together pull no harder than so many. */
#define MOST_MAGNETS_FELT 2

static const struct event_kind wall_hit = {"wall_hit", {NULL}, LOUDNESS_SILENT, 0};
static const struct event_kind floor_hit = {"floor_hit", {NULL}, LOUDNESS_SILENT, FLOURISH_SPARK};

/* No loop lasts if each bounce is a little askew. */
static void stir(struct bricks *state, struct ball *ball, struct vec normal)
{
    const struct bricks_tuning *tuning = &state->tuning;
    if (!tuning->stall.stir_time || ball->idle_ticks < fixed_to_ticks(tuning->stall.stir_time))
        return;
    fixed degrees = rng_between(&state->play.rng, -2 * tuning->stall.nudge_angle,
                                2 * tuning->stall.nudge_angle);
    struct vec turned = angle_rotate(ball->motion.velocity, degrees);
    if (vec_dot(turned, normal) > 0)
        ball->motion.velocity = turned;
}

static void hit_tile(const struct turn *turn, struct ball *ball, struct vec normal,
                     struct tile tile)
{
    const struct bricks_tuning *tuning = &turn->state->tuning;
    struct grid grid = bricks_grid(turn->state);
    bool is_brick = grid_contains(&grid, tile);
    bool is_audible = -vec_dot(ball->motion.velocity, normal) > BRICKS_AUDIBLE_SPEED;
    struct material contact =
        is_brick ? bricks_ball_contact(turn, tuning->brick.restitution, tuning->brick.friction)
                 : bricks_ball_contact(turn, tuning->wall.restitution, tuning->wall.friction);
    uint8_t code = is_brick ? grid.tiles[bricks_index(tile)] : 0;
    if (brick_is(code, BRICK_BREAKS) && bricks_is_piercing(turn->state, ball)) {
        ball->idle_ticks = 0;
        bricks_smash_brick(turn, tile);
        return;
    }
    ball->motion = bounce_off(ball->motion, normal, contact);
    stir(turn->state, ball, normal);
    if (code && (is_audible || brick_is(code, BRICK_BREAKS) || brick_catalogue[code].effect))
        bricks_hit_brick(turn, ball, tile);
    else if (is_audible)
        bricks_announce_ball(turn, &wall_hit, ball);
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
    bool is_aimed = bricks_is_aimed(state, turn->level);
    fixed cruise = is_aimed ? fixed_mul(state->rail_speed, RAIL_CRUISE) : state->tuning.free.cruise;
    struct vec *velocity = &ball->motion.velocity;
    if (vec_length_squared(*velocity) <= fixed_square(cruise) || (is_aimed && state->gravity.y > 0))
        return;
    fixed excess = damp(vec_length(*velocity) - cruise, state->tuning.ball.drag);
    *velocity = vec_with_length(*velocity, cruise + excess);
}

/* In u/s^2. */
static struct vec magnet_pull(const struct bricks *state, struct vec place)
{
    struct vec pull = {0};
    fixed range = state->tuning.magnet.range;
    for (int i = 0, left = state->live_magnets; left > 0; i++) {
        assert(i < BRICKS_TILES);
        if (state->codes[i] != BRICK_LIVE_MAGNET)
            continue;
        left--;
        struct vec centre = bricks_centre(bricks_tile(i));
        if (!vec_is_within(centre, place, range))
            continue;
        struct vec toward = vec_sub(centre, place);
        fixed strength = fixed_scale(state->tuning.magnet.pull, range - vec_length(toward), range);
        pull = vec_limit(vec_add(pull, vec_with_length(toward, strength)),
                         MOST_MAGNETS_FELT * state->tuning.magnet.pull);
    }
    return pull;
}

static void apply_forces(const struct turn *turn, struct ball *ball)
{
    const struct bricks *state = turn->state;
    struct motion *motion = &ball->motion;
    struct vec pull = state->gravity;
    if (state->live_magnets)
        pull = vec_add(pull, magnet_pull(state, ball->place));
    motion->velocity = vec_along(motion->velocity, vec_per_tick(pull), bricks_ball_pace(state));
    motion->velocity = damp_vec(motion->velocity, state->tuning.ball.linear_damping);
    motion->spin = damp(motion->spin, state->tuning.ball.angular_damping);
    ball->shove_wait -= ball->shove_wait > 0;
    apply_drag(turn, ball);
    if (bricks_is_aimed(state, turn->level))
        steepen(state, ball);
    ball->smash_ticks -= ball->smash_ticks > 0;
    bricks_limit_ball(state, ball);
}

static void fly(const struct turn *turn, struct ball *ball)
{
    struct bricks *state = turn->state;
    struct grid grid = bricks_grid(state);
    const struct capsule *paddle = &state->paddle.shape;
    bool is_pinned = capsule_overlap(paddle, bricks_ball_circle(state, ball)).depth > PINNED_DEPTH;
    apply_forces(turn, ball);

    fixed time_left = bricks_ball_pace(state); /* in ticks */
    for (int leg = 0; leg < MOST_LEGS; leg++) {
        struct vec shift = vec_per_tick(vec_scale(ball->motion.velocity, time_left));
        if (vec_is_zero(shift))
            return;
        struct vec direction = vec_unit(ball->motion.velocity);
        fixed length = vec_dot(shift, direction);
        struct sweep sweep = {bricks_ball_circle(state, ball), direction, length, {0}};
        struct tile tile = {0};
        bool meets_tile = grid_sweep(&grid, &sweep, &tile);
        bool meets_paddle =
            !is_pinned && !bricks_is_passing(state, ball) && sweep_capsule(&sweep, paddle);
        ball->place = sweep_end(&sweep);
        if (meets_paddle)
            bricks_hit_paddle(turn, ball, sweep.normal);
        else if (meets_tile)
            hit_tile(turn, ball, sweep.normal, tile);
        else
            return;
        bricks_limit_ball(state, ball);
        time_left = length ? fixed_scale(time_left, length - sweep.distance, length) : 0;
    }
}

void bricks_move_ball(const struct turn *turn, struct ball *ball)
{
    fly(turn, ball);
    fixed lowest = BRICKS_HEIGHT - bricks_ball_radius(turn->state);
    if (turn->state->power_ticks[POWER_FLOOR] && ball->motion.velocity.y > 0 &&
        ball->place.y > lowest) {
        ball->place.y = int_min(ball->place.y, BRICKS_HEIGHT);
        ball->motion.velocity.y = -ball->motion.velocity.y;
        bricks_announce_ball(turn, &floor_hit, ball);
    }
}
