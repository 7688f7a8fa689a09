#include "games/bricks/state.h"
#include "keyboard.h"
#include "support.h"

static fixed paddle_x(const struct table_top *top)
{
    return ((const struct bricks *)top->run.attempt.state)->paddle.shape.centre.x;
}

START_TEST(a_tap_moves_one_column_at_once_and_two_units_in_all)
{
    struct table_top *top = top_open("bricks", NULL, 1);
    struct steering steering = {0};
    steering_press(&steering, ACTION_RIGHT);
    top_step(top, steering_next(&steering), 1);
    ck_assert_double_eq_tol(to_real(paddle_x(top)), 20 + 2.0 / 3, 0.001);
    while (!steering_is_settled(&steering))
        top_step(top, steering_next(&steering), 1);
    ck_assert_double_eq_tol(to_real(paddle_x(top)), 22, 0.001);
    top_close(top);
}
END_TEST

START_TEST(a_held_key_never_stalls_and_stops_within_100_ms)
{
    enum { LAST_REPEAT = 60 };
    struct steering steering = {0};
    int last_moved = 0;
    for (int tick = 0; tick < 120; tick++) {
        if (tick <= LAST_REPEAT && keyboard_sends(tick))
            steering_press(&steering, ACTION_LEFT);
        if (steering_next(&steering).dx == -1)
            last_moved = tick;
        if (tick <= LAST_REPEAT)
            ck_assert_int_le(tick - last_moved, tick < KEYBOARD_DELAY_TICKS + 2 ? 8 : 0);
    }
    ck_assert_int_lt(last_moved - LAST_REPEAT, 6);
}
END_TEST

/* Repeats 90 ms apart fall 5 or 6 ticks apart, and one that the line delays, 7. */
static void hold_with_slow_repeats(enum steering_style style, bool is_diagonal)
{
    static const int gaps[] = {KEYBOARD_DELAY_TICKS, 6, 5, 5, 6, 5, 7, 4, 6, 5, 6, 5};
    struct steering steering = {.style = style};
    if (is_diagonal)
        steering_press(&steering, ACTION_UP);
    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        steering_press(&steering, ACTION_LEFT);
        for (int tick = 0; tick < gaps[i]; tick++) {
            struct input input = steering_next(&steering);
            bool is_known_held = i >= 2 || style != STEERING_STEP;
            EXPECT(!is_known_held || (input.dx == -1 && input.dy == -is_diagonal),
                   "style %d stalls at tick %d after press %zu", style, tick, i);
        }
    }
    for (int tick = 0; tick < 3; tick++)
        steering_next(&steering);
    ck_assert(input_is_idle(steering_next(&steering)));
}

START_TEST(a_key_that_repeats_slowly_never_stalls_either)
{
    hold_with_slow_repeats(STEERING_STEP, false);
    hold_with_slow_repeats(STEERING_STEP, true);
    hold_with_slow_repeats(STEERING_CRUISE, false);
    hold_with_slow_repeats(STEERING_CRUISE, true);
    hold_with_slow_repeats(STEERING_WALK, false);
}
END_TEST

START_TEST(a_button_does_not_cancel_the_direction)
{
    struct steering steering = {0};
    for (int tick = 0; tick < 40; tick++) {
        if (keyboard_sends(tick))
            steering_press(&steering, ACTION_RIGHT);
        steering_next(&steering);
    }
    steering_press(&steering, ACTION_A);
    struct input input = steering_next(&steering);
    ck_assert(input.dx == 1 && input.buttons == BUTTON_A);
    for (int tick = 0; tick < 8; tick++)
        ck_assert(input_equals(steering_next(&steering), (struct input){.dx = 1}));
}
END_TEST

START_TEST(two_keys_pressed_together_hold_a_diagonal)
{
    for (int gap = 3; gap <= 12; gap += 9) {
        struct steering steering = {0};
        struct input input;
        steering_press(&steering, ACTION_LEFT);
        for (int tick = 0; tick < 60; tick++) {
            if (tick >= gap && keyboard_sends(tick - gap))
                steering_press(&steering, ACTION_UP);
            input = steering_next(&steering);
        }
        ck_assert_int_eq(input.dy, -1);
        ck_assert_int_eq(input.dx, gap == 3 ? -1 : 0);
    }
}
END_TEST

static struct input cruise(struct steering *steering, enum action action, int ticks)
{
    struct input input = {0};
    steering_press(steering, action);
    while (ticks-- > 0)
        input = steering_next(steering);
    return input;
}

START_TEST(a_tap_cruises_until_another_direction_or_the_stop_key)
{
    struct steering steering = {.style = STEERING_CRUISE};
    ck_assert(input_equals(cruise(&steering, ACTION_RIGHT, 200), (struct input){.dx = 1}));
    ck_assert(
        input_equals(cruise(&steering, ACTION_A, 1), (struct input){.dx = 1, .buttons = BUTTON_A}));
    ck_assert(input_equals(cruise(&steering, ACTION_UP, 5), (struct input){.dy = -1}));
    ck_assert(input_equals(cruise(&steering, ACTION_LEFT, 90), (struct input){.dx = -1, .dy = -1}));
    ck_assert(input_equals(cruise(&steering, ACTION_LEFT, 7), (struct input){.dx = -1}));
    ck_assert(input_is_idle(cruise(&steering, ACTION_STOP, 1)));
}
END_TEST

START_TEST(a_held_diagonal_cruises_and_stops_when_it_is_let_go)
{
    struct steering steering = {.style = STEERING_CRUISE};
    cruise(&steering, ACTION_LEFT, 2);
    for (int tick = 0; tick <= 60; tick++) {
        struct input input = cruise(&steering, keyboard_sends(tick) ? ACTION_DOWN : ACTION_NONE, 1);
        ck_assert(input.dx == -1 && input.dy == 1);
    }
    ck_assert(input_is_idle(cruise(&steering, ACTION_NONE, 6)));
}
END_TEST

START_TEST(with_true_releases_keys_are_held_exactly_and_the_later_of_two_wins)
{
    struct steering steering = steering_start(STEERING_CRUISE, STEERING_AS_SUITS);
    steering_hold(&steering, ACTION_LEFT, true);
    steering_hold(&steering, ACTION_A, true);
    steering_hold(&steering, ACTION_A, false);
    ck_assert(
        input_equals(steering_next(&steering), (struct input){.dx = -1, .buttons = BUTTON_A}));
    steering_hold(&steering, ACTION_RIGHT, true);
    ck_assert(input_equals(cruise(&steering, ACTION_NONE, 100), (struct input){.dx = 1}));
    steering_hold(&steering, ACTION_RIGHT, false);
    ck_assert(input_equals(steering_next(&steering), (struct input){.dx = -1}));
    steering_hold(&steering, ACTION_LEFT, false);
    ck_assert(input_is_idle(steering_next(&steering)) && steering_is_settled(&steering));
}
END_TEST

START_TEST(the_setting_overrides_a_games_style)
{
    struct steering steering = steering_start(STEERING_STEP, STEERING_ALWAYS_CRUISE);
    ck_assert_int_eq(cruise(&steering, ACTION_LEFT, 100).dx, -1);
    steering = steering_start(STEERING_CRUISE, STEERING_ALWAYS_STEP);
    ck_assert_int_eq(cruise(&steering, ACTION_LEFT, 4).dx, -1);
    ck_assert_int_eq(cruise(&steering, ACTION_NONE, 30).dx, 0);
}
END_TEST

SUITE(steering, a_key_that_repeats_slowly_never_stalls_either,
      with_true_releases_keys_are_held_exactly_and_the_later_of_two_wins,
      the_setting_overrides_a_games_style, a_tap_cruises_until_another_direction_or_the_stop_key,
      a_held_diagonal_cruises_and_stops_when_it_is_let_go,
      a_tap_moves_one_column_at_once_and_two_units_in_all,
      a_held_key_never_stalls_and_stops_within_100_ms, a_button_does_not_cancel_the_direction,
      two_keys_pressed_together_hold_a_diagonal)
