#include "games/bricks/ball.h"

#include <assert.h>

#include "base/angle.h"

/* One blow of the free paddle lasts several ticks, and must count once. */
#define SHOVE_WAIT_TICKS 12
#define VERTICAL_RETURNS_ALLOWED 2
#define NEARLY_VERTICAL FIXED(2) /* degrees */
/* A rail's ends count as its top down to where the normal points this far down, a little below
 * their middle: a near miss is a save. */
#define LOWEST_SAVE FIXED_HALF
/* A bounce off the paddle that changes the velocity by less makes no event. */
#define AUDIBLE_CHANGE (2 * BRICKS_AUDIBLE_SPEED)
#define HUNDRED_PERCENT FIXED(100)
#define WIDEST_AIM FIXED(70) /* degrees */
#define SMASH_SPEED FIXED(4) /* of the paddle, upward */
#define CAUGHT_TICKS 75

static const struct event_kind paddle_hit = {"paddle_hit", {NULL}, LOUDNESS_MINOR, FLOURISH_SPARK};
static const struct event_kind smashed = {"smash", {NULL}, LOUDNESS_MINOR, FLOURISH_BLAST};

struct circle bricks_ball_circle(const struct bricks *state, const struct ball *ball)
{
    return (struct circle){ball->place, bricks_ball_radius(state)};
}

static fixed speed_of_level(const struct turn *turn)
{
    const struct bricks_tuning *tuning = &turn->state->tuning;
    fixed cap = int_max(tuning->ball.speed_cap, tuning->ball.speed);
    fixed speed = tuning->ball.speed;
    for (int32_t number = 1; number < turn->level->number && speed < cap; number++)
        speed += fixed_scale(speed, tuning->ball.speed_gain, HUNDRED_PERCENT);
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
        ball->place = grid_push_out(&grid, bricks_ball_circle(state, ball));
        if (state->rail_speed != old_speed && bricks_is_aimed(state, turn->level))
            ball->motion.velocity = vec_with_length(ball->motion.velocity, state->rail_speed);
    }
}

void bricks_hold_ball(const struct turn *turn, struct ball *ball)
{
    struct bricks *state = turn->state;
    struct grid grid = bricks_grid(state);
    const struct capsule *paddle = &state->paddle.shape;
    bool is_aimed = bricks_is_aimed(state, turn->level);
    fixed offset = int_clamp(ball->hold_offset, -paddle->reach, paddle->reach);
    *ball = (struct ball){.place = is_aimed ? vec_along(paddle->centre, paddle->axis, offset)
                                            : turn->level->ball_start,
                          .hold_offset = ball->hold_offset,
                          .caught_ticks = ball->caught_ticks,
                          .is_held = true,
                          .is_main = ball->is_main,
                          .is_dismissed = ball->is_dismissed};
    ball->place = grid_push_out(&grid, bricks_ball_circle(state, ball));
    struct vec lift = {0, -(paddle->radius + bricks_ball_radius(state))};
    if (is_aimed)
        ball->place = grid_slide(&grid, bricks_ball_circle(state, ball), lift);
}

/* Sends the ball upward, `degrees` to the right of straight up. */
static void launch(const struct bricks *state, struct ball *ball, fixed degrees)
{
    struct vec velocity = vec_scale(angle_direction(BRICKS_UP + degrees), state->rail_speed);
    if (state->gravity.y > 0) {
        /* v^2 = 2gh reaches the ceiling itself, so the top row is reached with room to spare. */
        fixed climb = fixed_root(2 * (int64_t)state->gravity.y * ball->place.y);
        velocity.y = -int_max(-velocity.y, climb);
    }
    ball->motion = (struct motion){velocity, 0};
}

fixed bricks_aim_at(const struct bricks *state, fixed x)
{
    const struct paddle *paddle = &state->paddle;
    fixed half = bricks_paddle_width(paddle) / 2;
    assert(half > 0);
    fixed offset = int_clamp(x - paddle->shape.centre.x, -half, half);
    return int_clamp(paddle->tilt + fixed_scale(state->tuning.rail.aim_angle, offset, half),
                     -WIDEST_AIM, WIDEST_AIM);
}

void bricks_release_ball(const struct turn *turn, struct ball *ball)
{
    struct bricks *state = turn->state;
    fixed widest = state->tuning.rail.serve_angle;
    bricks_hold_ball(turn, ball);
    if (ball->caught_ticks || bricks_flies_and_aims(state, turn->level))
        launch(state, ball, bricks_aim_at(state, ball->place.x));
    else if (!turn->level->is_free)
        launch(state, ball, rng_between(&state->play.rng, -widest, widest));
    ball->is_held = false;
    ball->hold_offset = ball->caught_ticks = 0;
}

void bricks_serve(const struct turn *turn)
{
    for (int i = 0; i < turn->state->ball_count; i++)
        if (turn->state->balls[i].is_held)
            bricks_release_ball(turn, &turn->state->balls[i]);
}

void bricks_add_ball(const struct turn *turn, struct vec place, struct vec velocity)
{
    struct bricks *state = turn->state;
    if (state->ball_count < BRICKS_MOST_BALLS)
        state->balls[state->ball_count++] = (struct ball){
            .place = place, .motion.velocity = velocity, .is_held = vec_is_zero(velocity)};
}

struct material bricks_ball_contact(const struct turn *turn, fixed restitution, fixed friction)
{
    const struct bricks_tuning *tuning = &turn->state->tuning;
    fixed grip = bricks_is_aimed(turn->state, turn->level) ? tuning->rail.grip : FIXED_ONE;
    struct material ball = {tuning->ball.restitution, fixed_mul(tuning->ball.friction, grip)};
    return material_between(ball, (struct material){restitution, friction});
}

static fixed aim_of(struct bricks *state, const struct ball *ball)
{
    struct paddle *paddle = &state->paddle;
    fixed degrees = bricks_aim_at(state, ball->place.x);
    paddle->vertical_returns =
        int_abs(degrees) < NEARLY_VERTICAL ? paddle->vertical_returns + 1 : 0;
    if (paddle->vertical_returns <= VERTICAL_RETURNS_ALLOWED)
        return degrees;
    paddle->vertical_returns = 0;
    fixed nudge = state->tuning.stall.nudge_angle;
    return rng_between(&state->play.rng, 0, 1) ? nudge : -nudge;
}

void bricks_announce_ball(const struct turn *turn, const struct event_kind *kind,
                          const struct ball *ball)
{
    if (turn->events)
        events_add(turn->events, (struct event){.kind = kind,
                                                .place = bricks_in_tiles(ball->place),
                                                .style = STYLE_SPARK});
}

void bricks_limit_ball(const struct bricks *state, struct ball *ball)
{
    fixed top = state->tuning.ball.top_speed;
    ball->motion.velocity = vec_limit(ball->motion.velocity, top);
    ball->motion.spin = int_clamp(ball->motion.spin, -top, top);
}

static void aim_rebound(const struct turn *turn, struct ball *ball)
{
    struct bricks *state = turn->state;
    const struct bricks_tuning *tuning = &state->tuning;
    bool is_smash = state->paddle.swing.y < -SMASH_SPEED && tuning->free.smash_time;
    if (state->ticks_since_return >= TICKS_PER_SECOND) {
        state->rally = int_min(state->rally + tuning->rally.gain, tuning->rally.most);
        state->ticks_since_return = 0;
    }
    launch(state, ball, aim_of(state, ball));
    bricks_announce_ball(turn, is_smash ? &smashed : &paddle_hit, ball);
    if (is_smash) {
        ball->smash_ticks = fixed_to_ticks(tuning->free.smash_time);
    } else if (state->power_ticks[POWER_CATCH]) {
        ball->hold_offset = ball->place.x - state->paddle.shape.centre.x;
        ball->caught_ticks = CAUGHT_TICKS;
        bricks_hold_ball(turn, ball);
    }
}

void bricks_hit_paddle(const struct turn *turn, struct ball *ball, struct vec normal)
{
    struct bricks *state = turn->state;
    const struct bricks_tuning *tuning = &state->tuning;
    ball->idle_ticks = 0;
    if (bricks_is_aimed(state, turn->level) && ball->motion.velocity.y >= 0 &&
        (normal.y < LOWEST_SAVE || tuning->paddle.one_way)) {
        aim_rebound(turn, ball);
        return;
    }
    struct vec before = ball->motion.velocity;
    ball->motion =
        bounce_off(ball->motion, normal,
                   bricks_ball_contact(turn, tuning->paddle.restitution, tuning->paddle.friction));
    struct vec shove = vec_scale(state->paddle.swing, tuning->free.shove);
    if (ball->shove_wait == 0 && !vec_is_within(shove, (struct vec){0}, BRICKS_AUDIBLE_SPEED)) {
        ball->motion.velocity = vec_add(ball->motion.velocity, shove);
        ball->shove_wait = SHOVE_WAIT_TICKS;
    }
    bricks_limit_ball(state, ball);
    if (!vec_is_within(before, ball->motion.velocity, AUDIBLE_CHANGE))
        bricks_announce_ball(turn, &paddle_hit, ball);
}

void bricks_unstick_ball(const struct turn *turn, struct ball *ball)
{
    struct bricks *state = turn->state;
    struct circle circle = bricks_ball_circle(state, ball);
    struct overlap overlap = capsule_overlap(&state->paddle.shape, circle);
    if (ball->is_held || overlap.depth <= 0 || bricks_is_passing(state, ball))
        return;
    struct grid grid = bricks_grid(state);
    ball->place = grid_slide(&grid, circle, vec_scale(overlap.normal, overlap.depth));
    if (bricks_is_aimed(state, turn->level) && ball->motion.velocity.y >= 0)
        bricks_hit_paddle(turn, ball, overlap.normal);
}

fixed bricks_usual_speed(const struct turn *turn)
{
    return bricks_is_aimed(turn->state, turn->level) ? turn->state->rail_speed
                                                     : turn->state->tuning.free.cruise;
}
