/* The ways in which a ball goes wrong in other brick breakers. */
#include <math.h>

#include "base/angle.h"
#include "field.h"

START_TEST(a_flat_ball_is_back_at_the_paddle_within_15_seconds)
{
    for (fixed vy = -1; vy <= 1; vy++) {
        struct table_top *top = field_open("stall.return_time\t120\n");
        struct ball *ball = field_throw(top, 0, vec_of(20, 15), (struct vec){FIXED(14), vy});
        int ticks = 0;
        for (; ball->place.y < FIXED(28); ticks++) {
            top_step(top, NO_INPUT, 1);
            EXPECT(ticks < 15 * TICKS_PER_SECOND, "vy %d never came down", vy);
        }
        ck_assert(!ball->is_held);
        top_close(top);
    }
}
END_TEST

START_TEST(a_vertical_bounce_changes_column_within_5_returns)
{
    struct table_top *top = field_open("");
    struct ball *ball = field_throw(top, 0, vec_of(20, 20), vec_of(0, 14));
    int returns = 0;
    while (int_abs(ball->place.x - FIXED(20)) < FIXED(1) && returns <= 5) {
        top_step(top, NO_INPUT, 1);
        returns += top_count(top, "paddle_hit");
    }
    ck_assert_int_ge(returns, 2);
    ck_assert_int_le(returns, 5);
    top_close(top);
}
END_TEST

START_TEST(the_fastest_ball_never_passes_the_paddle_or_a_brick)
{
    struct table_top *top =
        field_open("gravity\t30\nball.top_speed\t200\nball.radius\t0.1\nrail.thickness\t0.4\n");
    for (int across = 0; across < 16; across++) {
        for (int down = 0; down < 64; down++) {
            struct vec place = vec_of(18.05 + across * 0.12, 17 + down / 16.0);
            field_throw(top, 0, place, vec_of(0, 200));
            top_step(top, NO_INPUT, 4);
            EXPECT(top_count(top, "paddle_hit") == 1, "paddle, %d %d", across, down);
            field_put(top, 9, 7, 90);
            field_throw(top, 0, place, vec_of(0, -200));
            top_step(top, NO_INPUT, 3);
            EXPECT(top_count(top, "brick_hit") == 1, "brick, %d %d", across, down);
        }
    }
    top_close(top);
}
END_TEST

START_TEST(a_ball_aimed_at_a_seam_reverses_once)
{
    for (fixed offset = -40; offset <= 40; offset++) {
        struct table_top *top = field_open("");
        field_put(top, 9, 8, 20);
        field_put(top, 10, 8, 20);
        struct ball *ball =
            field_throw(top, 0, (struct vec){FIXED(20) + offset, FIXED(15)}, vec_of(0, -14));
        top_step(top, NO_INPUT, 20);
        ck_assert_int_eq(ball->motion.velocity.y, FIXED(14));
        ck_assert_int_eq(ball->motion.velocity.x, 0);
        ck_assert_int_eq(top_count(top, "brick_destroyed"), 1);
        top_close(top);
    }
}
END_TEST

START_TEST(a_shallow_ball_in_a_slot_is_never_inside_a_brick)
{
    for (int speed = 10; speed <= 100; speed += 9) {
        struct table_top *top = field_open("stall.least_angle\t5\n");
        for (int column = 3; column < BRICKS_SIDE; column++) {
            field_put(top, column, 7, 13);
            field_put(top, column, 9, 13);
        }
        field_throw(top, 0, vec_of(5, 12.5), vec_scale(angle_direction(FIXED(10)), FIXED(speed)));
        for (int tick = 0; tick < 400; tick++) {
            top_step(top, NO_INPUT, 1);
            field_expect_balls_clear(top);
        }
        ck_assert_int_ge(run_play(&top->run)->score, 150);
        top_close(top);
    }
}
END_TEST

START_TEST(the_rail_paddle_cannot_squeeze_the_ball_out)
{
    for (int round = 0; round < 4 * 24; round++) {
        int side = round % 2 ? 1 : -1;
        bool has_brick = round % 4 >= 2;
        struct table_top *top = field_open("");
        if (has_brick)
            field_put(top, side < 0 ? 0 : 19, 19, 90);
        double edge = 20 + side * (has_brick ? 17.69 : 19.69);
        top_step(top, (struct input){.dx = (int8_t)side}, has_brick ? 27 : 31);
        field_throw(top, 0, vec_of(edge, 28.4 + round / 4.0 * 0.06), vec_of(0, 0.5));
        for (int tick = 0; tick < 60; tick++) {
            top_step(top, (struct input){.has_pointer = true, .pointer = vec_of(10 + side * 30, 0)},
                     1);
            field_expect_balls_clear(top);
        }
        top_close(top);
    }
}
END_TEST

START_TEST(a_ball_is_clear_of_a_corner_within_2_ticks)
{
    for (int corner = 0; corner < 4; corner++) {
        int dx = corner & 1 ? 1 : -1;
        int dy = corner & 2 ? 1 : -1;
        struct table_top *top = field_open("");
        for (int i = 0; i < 5; i++) {
            field_put(top, 8 + i, 6, 90);
            field_put(top, 8 + i, 10, 90);
            field_put(top, 8, 6 + i, 90);
            field_put(top, 12, 6 + i, 90);
        }
        /* It starts overlapping both sides. */
        struct ball *ball =
            field_throw(top, 0, vec_of(21 + dx * 2.8, 12.75 + dy * 2.05), vec_of(dx * 10, dy * 10));
        top_step(top, NO_INPUT, 2);
        field_expect_balls_clear(top);
        ck_assert_int_eq(ball->motion.velocity.x, FIXED(-dx * 10));
        ck_assert_int_eq(ball->motion.velocity.y, FIXED(-dy * 10));
        top_close(top);
    }
}
END_TEST

START_TEST(the_hit_position_aims_and_speed_is_kept)
{
    double last = -100;
    for (int i = -3; i <= 3; i++) {
        struct table_top *top = field_open("");
        struct ball *ball = field_throw(top, 0, vec_of(20 + i, 28), vec_of(0, 14));
        top_step(top, NO_INPUT, 6);
        ck_assert_int_lt(ball->motion.velocity.y, 0);
        ck_assert_int_eq(int_sign(ball->motion.velocity.x), int_sign(i));
        ck_assert_double_gt(to_real(ball->motion.velocity.x), last);
        ck_assert_double_eq_tol(to_real(vec_length(ball->motion.velocity)), 14, 0.01);
        last = to_real(ball->motion.velocity.x);
        top_close(top);
    }
}
END_TEST

START_TEST(a_serve_is_within_60_degrees_and_faster_each_level)
{
    double widest = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct table_top *top = top_open("game\tbricks\nnumber\t3\n20\n", NULL, seed);
        top_step(top, (struct input){.dx = 1}, 10);
        const struct ball *ball = &field_state(top)->balls[0];
        ck_assert_int_eq(ball->place.x, field_state(top)->paddle.shape.centre.x);
        top_step(top, SERVE, 1);
        struct vec velocity = ball->motion.velocity;
        widest = fmax(widest, fabs(atan2(velocity.x, -velocity.y)) * 180 / M_PI);
        ck_assert_double_eq_tol(to_real(vec_length(velocity)), 14 * 1.07 * 1.07, 0.01);
        top_close(top);
    }
    ck_assert(widest > 50 && widest <= 60);
}
END_TEST

START_TEST(under_gravity_a_bounce_reaches_the_top_row)
{
    struct table_top *top = field_open("gravity\t30\n");
    struct ball *ball = field_throw(top, 0, vec_of(22, 27), vec_of(0, 1));
    fixed highest = BRICKS_HEIGHT;
    for (int tick = 0; tick < 150; tick++) {
        top_step(top, NO_INPUT, 1);
        highest = int_min(highest, ball->place.y);
    }
    ck_assert_int_lt(highest, BRICKS_TILE_HEIGHT);
    top_close(top);
}
END_TEST

SUITE(ball, a_flat_ball_is_back_at_the_paddle_within_15_seconds,
      a_vertical_bounce_changes_column_within_5_returns,
      the_fastest_ball_never_passes_the_paddle_or_a_brick, a_ball_aimed_at_a_seam_reverses_once,
      a_shallow_ball_in_a_slot_is_never_inside_a_brick, the_rail_paddle_cannot_squeeze_the_ball_out,
      a_ball_is_clear_of_a_corner_within_2_ticks, the_hit_position_aims_and_speed_is_kept,
      a_serve_is_within_60_degrees_and_faster_each_level,
      under_gravity_a_bounce_reaches_the_top_row)
