/* The free paddle, and the physics that tuning gives. */
#include "field.h"
#include "foreign.h"
#include "run/solve.h"

#define FREE "paddle\tfree\n"
#define UP ((struct input){.dy = -1})

START_TEST(the_ball_waits_for_the_first_input_and_then_falls)
{
    struct table_top *top = field_open(FREE "gravity\t6\n");
    const struct ball *ball = &field_state(top)->balls[0];
    struct vec start = ball->place;
    top_step(top, NO_INPUT, 1000);
    ck_assert(vec_is_zero(vec_sub(ball->place, start)));
    top_step(top, SERVE, 30);
    ck_assert_double_eq_tol(to_real(ball->motion.velocity.y), 3, 0.01);
    top_close(top);
}
END_TEST

START_TEST(a_shove_gives_the_ball_a_third_of_the_paddles_speed)
{
    struct table_top *top = field_open(FREE);
    top_step(top, UP, 8);
    ck_assert_int_eq(top_count(top, "paddle_hit"), 1);
    ck_assert_double_eq_tol(to_real(field_state(top)->balls[0].motion.velocity.y), -10, 0.2);
    top_close(top);
}
END_TEST

START_TEST(tilt_comes_in_steps_at_a_limited_rate_and_turns_the_bounce)
{
    struct table_top *top = field_open(FREE);
    const struct bricks *state = field_state(top);
    top_step(top, (struct input){.buttons = BUTTON_C}, 1);
    ck_assert(state->paddle.tilt > 0 && state->paddle.tilt < FIXED(5));
    top_step(top, NO_INPUT, 20);
    ck_assert_int_eq(state->paddle.tilt, FIXED(15));
    const struct ball *ball = field_throw(top, 0, vec_of(20, 27), vec_of(0, 10));
    top_step(top, NO_INPUT, 20);
    ck_assert_double_eq_tol(to_real(ball->motion.velocity.x), 5, 1);
    top_step(top, (struct input){.buttons = BUTTON_B}, 100);
    ck_assert_int_eq(state->paddle.tilt, FIXED(-90));
    top_close(top);
}
END_TEST

START_TEST(drag_brings_a_fast_ball_back_to_its_cruising_speed)
{
    struct table_top *top = field_open(FREE "wall.friction\t0\nfree.cruise\t20\n");
    const struct ball *ball = field_throw(top, 0, vec_of(20, 10), vec_of(60, 0));
    top_step(top, NO_INPUT, 180);
    ck_assert_double_eq_tol(to_real(vec_length(ball->motion.velocity)), 20, 0.1);
    top_close(top);
}
END_TEST

START_TEST(spin_bends_the_next_bounce)
{
    for (int way = -1; way <= 1; way++) {
        struct table_top *top = field_open(FREE "brick.friction\t1\nball.angular_damping\t0\n");
        field_put(top, 10, 8, 90);
        struct ball *ball = field_throw(top, 0, vec_of(21, 11), vec_of(0, 10));
        ball->motion.spin = FIXED(9 * way);
        top_step(top, NO_INPUT, 8);
        ck_assert_int_eq(ball->motion.velocity.x, FIXED(3 * way));
        top_close(top);
    }
}
END_TEST

/* The ball meets a wall, a brick and the paddle, while the paddle travels and tilts. */
static struct bricks play_scene(const char *row)
{
    struct table_top *top = field_open(text_format(FREE "%s\n", row).text);
    field_put(top, 3, 13, 90);
    field_put(top, 2, 13, 90);
    field_put(top, 1, 13, 90);
    field_throw(top, 0, vec_of(1, 24), vec_of(-8, -6));
    top_step(top, NO_INPUT, 40);
    ck_assert(top_count(top, "wall_hit") == 1);
    struct ball *ball = &field_state(top)->balls[0];
    field_throw(top, 1, vec_of(19.5, 27.5), vec_of(3, 10));
    top_step(top, NO_INPUT, 12);
    top_step(top, (struct input){.dx = 1, .buttons = BUTTON_B}, 4);
    ck_assert(!ball->is_held);
    struct bricks state = *field_state(top);
    top_close(top);
    return state;
}

START_TEST(every_material_key_changes_the_scene)
{
    static const char *const rows[] = {
        "ball.restitution\t0.9",    "ball.friction\t2",          "ball.linear_damping\t0.2",
        "ball.angular_damping\t5",  "paddle.restitution\t0.5",   "paddle.friction\t0",
        "paddle.linear_damping\t5", "paddle.angular_damping\t5", "brick.restitution\t0.5",
        "brick.friction\t1",        "wall.restitution\t0.8",     "wall.friction\t1"};
    struct bricks usual = play_scene("");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct bricks changed = play_scene(rows[i]);
        bool is_same = changed.paddle.tilt == usual.paddle.tilt &&
                       changed.paddle.shape.centre.x == usual.paddle.shape.centre.x;
        for (int ball = 0; ball < 2; ball++)
            is_same &= memcmp(&changed.balls[ball].motion, &usual.balls[ball].motion,
                              sizeof(struct motion)) == 0;
        ck_assert_msg(!is_same, "%s", rows[i]);
    }
}
END_TEST

START_TEST(the_paddle_cannot_squeeze_the_ball_into_a_wall_corner_or_brick)
{
    static const double spots[][2] = {{0.31, 15},    {39.69, 15}, {20, 0.31},
                                      {39.69, 0.31}, {21, 13.81}, {19.69, 12.75}};
    struct rng rng = {1};
    for (size_t round = 0; round < 30 * COUNT_OF(spots); round++) {
        struct table_top *top = field_open(FREE);
        struct vec spot =
            vec_of(spots[round % COUNT_OF(spots)][0], spots[round % COUNT_OF(spots)][1]);
        field_put(top, 10, 8, 90);
        field_throw(top, 0, spot, (struct vec){0});
        for (int tick = 0; tick < 90; tick++) {
            struct vec aim = {spot.x + rng_between(&rng, -FIXED_ONE, FIXED_ONE), spot.y};
            top_step(top,
                     (struct input){.buttons = round % 5 ? 0 : BUTTON_C,
                                    .has_pointer = true,
                                    .pointer = bricks_in_tiles(aim)},
                     1);
            field_expect_balls_clear(top);
        }
        top_close(top);
    }
}
END_TEST

/* A ball is stuck if it has done nothing, and is not returned, past the time allowed. */
static void expect_sound(const struct table_top *top, uint64_t seed)
{
    const struct bricks *state = field_state(top);
    struct grid grid = bricks_grid(state);
    struct tile tile;
    field_expect_balls_clear(top);
    EXPECT(!grid_touching(&grid, &state->paddle.shape, &tile, 1), "seed %d: paddle in a tile",
           (int)seed);
    for (int i = 0; i < state->ball_count; i++) {
        const struct ball *ball = &state->balls[i];
        EXPECT(ball->idle_ticks <= 10 * TICKS_PER_SECOND && ball->place.y < FIXED(35), "seed %d",
               (int)seed);
    }
}

/* A fast ball that stays in one place for a second is wedged. */
static void expect_moving(const struct bricks *state, struct vec *last, int *still_ticks)
{
    const struct ball *ball = &state->balls[0];
    bool is_still =
        vec_is_zero(vec_sub(ball->place, *last)) && vec_length(ball->motion.velocity) > FIXED(3);
    *still_ticks = is_still && ball->idle_ticks ? *still_ticks + 1 : 0;
    *last = ball->place;
    EXPECT(*still_ticks < TICKS_PER_SECOND, "wedged at %f %f", to_real(last->x), to_real(last->y));
}

START_TEST(under_random_levels_and_inputs_no_ball_is_buried_outside_or_stuck)
{
    for (uint64_t seed = 1; seed <= 150; seed++) {
        struct buffer level = {0};
        foreign_level(seed, &level);
        if (seed % 4 == 0 && !strstr(level.bytes, "57"))
            memcpy(strstr(level.bytes, "free"), (char[]){'r', 'a', 'i', 'l'}, 4);
        struct table_top *top = top_open(
            level.bytes,
            seed % 5 ? "lives.start=9"
                     : "lives.start=9\nfree.cruise=100\nball.restitution=2\nball.radius=0.5",
            seed);
        struct rng rng = {seed};
        struct input input = {0};
        struct vec last = {0};
        for (int tick = 0, still_ticks = 0; tick < 3000 && run_status(&top->run) == RUN_PLAYING;
             tick++) {
            if (rng_between(&rng, 0, 11) == 0)
                input = random_input(&rng);
            top_step(top, input, 1);
            expect_sound(top, seed);
            expect_moving(field_state(top), &last, &still_ticks);
        }
        top_close(top);
        buffer_free(&level);
    }
}
END_TEST

START_TEST(the_solver_wins_four_in_five_foreign_levels)
{
    int won = 0;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        struct buffer level = {0};
        foreign_level(seed, &level);
        struct table_top *top = top_open(level.bytes, NULL, 1);
        won += solve_level(&top->run, (struct solve_options){.budget = 6000000}).is_won;
        top_close(top);
        buffer_free(&level);
    }
    ck_assert_int_ge(won, 4);
}
END_TEST

SUITE(free_paddle, the_ball_waits_for_the_first_input_and_then_falls,
      a_shove_gives_the_ball_a_third_of_the_paddles_speed,
      tilt_comes_in_steps_at_a_limited_rate_and_turns_the_bounce,
      drag_brings_a_fast_ball_back_to_its_cruising_speed, spin_bends_the_next_bounce,
      every_material_key_changes_the_scene,
      the_paddle_cannot_squeeze_the_ball_into_a_wall_corner_or_brick,
      under_random_levels_and_inputs_no_ball_is_buried_outside_or_stuck,
      the_solver_wins_four_in_five_foreign_levels)
