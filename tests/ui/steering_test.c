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
    ck_assert(input_equals(cruise(&steering, ACTION_LEFT, 6), (struct input){.dx = -1}));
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

SUITE(steering, a_tap_cruises_until_another_direction_or_the_stop_key,
      a_held_diagonal_cruises_and_stops_when_it_is_let_go,
      a_tap_moves_one_column_at_once_and_two_units_in_all,
      a_held_key_never_stalls_and_stops_within_100_ms, a_button_does_not_cancel_the_direction,
      two_keys_pressed_together_hold_a_diagonal)
