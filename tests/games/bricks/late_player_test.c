/* A player who sees ball and paddle 350 ms late, judges by straight lines, and has plain keys. */
#include <math.h>
#include <stdio.h>

#include "field.h"
#include "keyboard.h"

#define SEEDS 20
#define TAP_GAP_TICKS 10

struct sight {
    struct ball ball;
    struct vec paddle;
    fixed tilt;
};

/* A run of taps or one long press, which the player sees through before deciding again. */
struct gesture {
    enum action key;
    int tick, length;
    bool is_held;
};

static struct sight look_at(const struct bricks *state)
{
    struct sight sight = {state->balls[0], state->paddle.shape.centre, state->paddle.tilt};
    for (int i = 1; i < state->ball_count; i++)
        if (state->balls[i].motion.velocity.y > 0 && state->balls[i].place.y > sight.ball.place.y)
            sight.ball = state->balls[i];
    return sight;
}

/* While the ball rises, the player drifts halfway toward it from the middle. */
static double guess_landing(const struct ball *ball, fixed paddle_y)
{
    double x = to_real(ball->place.x);
    if (ball->motion.velocity.y == 0)
        return x;
    if (ball->motion.velocity.y < 0)
        return (x + 20) / 2;
    x += (to_real(paddle_y - ball->place.y) - 0.8) * ball->motion.velocity.x /
         ball->motion.velocity.y;
    x = fmod(fabs(x), 80);
    return x > 40 ? 80 - x : x;
}

/* A free paddle keeps low, shoves a waiting ball, and now and then tilts to change the ball's line.
 */
static enum action tend_free_paddle(struct sight sight, struct rng *rng)
{
    enum action tilt =
        sight.tilt > 0 || (sight.tilt == 0 && rng_between(rng, 0, 1)) ? ACTION_B : ACTION_C;
    struct vec gap = vec_sub(sight.ball.place, sight.paddle);
    if (vec_is_zero(sight.ball.motion.velocity) && int_abs(gap.x) < FIXED(3))
        return gap.y > 0 ? ACTION_DOWN : rng_between(rng, 0, 2) ? ACTION_UP : tilt;
    if (sight.ball.motion.velocity.y >= 0)
        return ACTION_NONE;
    if (sight.paddle.y < FIXED(26))
        return ACTION_DOWN;
    return rng_between(rng, 0, 60) ? ACTION_NONE : tilt;
}

static struct gesture decide(struct sight sight, bool is_free, struct rng *rng)
{
    enum action chore = is_free              ? tend_free_paddle(sight, rng)
                        : sight.ball.is_held ? ACTION_A
                                             : ACTION_NONE;
    if (chore != ACTION_NONE)
        return (struct gesture){chore, 0, 1, false};
    double error = rng_between(rng, -10, 10) / 10.0;
    double distance = guess_landing(&sight.ball, sight.paddle.y) + error - to_real(sight.paddle.x);
    enum action key = distance < 0 ? ACTION_LEFT : ACTION_RIGHT;
    distance = fabs(distance);
    if (distance < (sight.ball.motion.velocity.y > 0 ? 2.2 : 6))
        return (struct gesture){ACTION_NONE, KEYBOARD_LATE_TICKS, 0, false};
    if (distance < 7)
        return (struct gesture){key, 0, ((int)lround(distance / 2) - 1) * TAP_GAP_TICKS + 1, false};
    int slip = rng_between(rng, -2, 2);
    return (struct gesture){key, 0, KEYBOARD_DELAY_TICKS + (int)((distance - 3.5) * 2) + slip,
                            true};
}

static bool clears(size_t level, uint64_t seed)
{
    struct table_top *top = top_open(classic_of(games_all[0])->levels[level - 1].bytes, NULL, seed);
    bool is_free = ((const struct bricks_level *)top->run.level->layout)->is_free;
    struct sight seen[KEYBOARD_LATE_TICKS];
    for (int i = 0; i < KEYBOARD_LATE_TICKS; i++)
        seen[i] = look_at(field_state(top));
    struct steering steering = {0};
    struct gesture gesture = {.tick = KEYBOARD_LATE_TICKS};
    struct rng rng = {seed};
    for (int tick = 0; run_status(&top->run) == RUN_PLAYING && tick < 15 * 3600; tick++) {
        struct sight *oldest = &seen[tick % KEYBOARD_LATE_TICKS];
        if (gesture.tick >= gesture.length + KEYBOARD_LATE_TICKS)
            gesture = decide(*oldest, is_free, &rng);
        if (gesture.tick < gesture.length &&
            (gesture.is_held ? keyboard_sends(gesture.tick) : gesture.tick % TAP_GAP_TICKS == 0))
            steering_press(&steering, gesture.key);
        gesture.tick++;
        top_step(top, steering_next(&steering), 1);
        *oldest = look_at(field_state(top));
    }
    bool is_cleared = run_play(&top->run)->outcome == OUTCOME_WON;
    top_close(top);
    return is_cleared;
}

static int count_clears(size_t level)
{
    int cleared = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        cleared += clears(level, seed);
    printf("bricks: the late player cleared level %zu for %d of %d seeds\n", level, cleared, SEEDS);
    fflush(stdout);
    return cleared;
}

START_TEST(a_late_player_clears_the_first_rail_and_free_levels_for_most_seeds)
{
    ck_assert_int_gt(count_clears(1), SEEDS / 2);
    ck_assert_int_gt(count_clears(6), SEEDS / 2);
}
END_TEST

SUITE(late_player, a_late_player_clears_the_first_rail_and_free_levels_for_most_seeds)
