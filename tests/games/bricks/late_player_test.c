/* A player who sees ball and paddle 350 ms late, judges by straight lines, and has plain keys. */
#include <math.h>
#include <stdio.h>

#include "field.h"
#include "keyboard.h"

#define SEEDS 20
#define TAP_GAP_TICKS 10

struct sight {
    struct ball ball;
    fixed paddle_x;
};

/* A run of taps or one long press, which the player sees through before deciding again. */
struct gesture {
    enum action key;
    int tick, length;
    bool is_held;
};

static struct sight look_at(const struct bricks *state)
{
    struct sight sight = {state->balls[0], state->paddle.shape.centre.x};
    for (int i = 1; i < state->ball_count; i++)
        if (state->balls[i].motion.velocity.y > 0 && state->balls[i].place.y > sight.ball.place.y)
            sight.ball = state->balls[i];
    return sight;
}

/* While the ball rises, the player drifts halfway toward it from the middle. */
static double guess_landing(const struct ball *ball)
{
    double x = to_real(ball->place.x);
    if (ball->motion.velocity.y <= 0)
        return (x + 20) / 2;
    x += (28.4 - to_real(ball->place.y)) * ball->motion.velocity.x / ball->motion.velocity.y;
    x = fmod(fabs(x), 80);
    return x > 40 ? 80 - x : x;
}

static struct gesture decide(struct sight sight, struct rng *rng)
{
    if (sight.ball.is_held)
        return (struct gesture){ACTION_A, 0, 1, false};
    double error = rng_between(rng, -10, 10) / 10.0;
    double distance = guess_landing(&sight.ball) + error - to_real(sight.paddle_x);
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

static bool clears_first_level(uint64_t seed)
{
    struct table_top *top = top_open("bricks", NULL, seed);
    struct sight seen[KEYBOARD_LATE_TICKS];
    for (int i = 0; i < KEYBOARD_LATE_TICKS; i++)
        seen[i] = look_at(field_state(top));
    struct steering steering = {0};
    struct gesture gesture = {.tick = KEYBOARD_LATE_TICKS};
    struct rng rng = {seed};
    for (int tick = 0; run_status(&top->run) == RUN_PLAYING && tick < 15 * 3600; tick++) {
        struct sight *oldest = &seen[tick % KEYBOARD_LATE_TICKS];
        if (gesture.tick >= gesture.length + KEYBOARD_LATE_TICKS)
            gesture = decide(*oldest, &rng);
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

START_TEST(a_late_player_clears_the_first_level_for_most_seeds)
{
    int cleared = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        cleared += clears_first_level(seed);
    printf("bricks: the late player cleared level 1 for %d of %d seeds\n", cleared, SEEDS);
    ck_assert_int_gt(cleared, SEEDS / 2);
}
END_TEST

SUITE(late_player, a_late_player_clears_the_first_level_for_most_seeds)
