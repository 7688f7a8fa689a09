/* Drops, lives and the flow of a level. */
#include "field.h"
#include "games/bricks/draw/field.h"

static void drop_ball(struct table_top *top, int index)
{
    field_throw(top, index, vec_of(3, 30.2), vec_of(0, 14));
}

static void catch_letter(struct table_top *top, char letter)
{
    struct bricks *state = field_state(top);
    state->drop_count = 1;
    state->drops[0] = (struct drop){DROP_FALLING, letter, vec_of(21, 27.9)};
    field_throw(top, 0, vec_of(10, 20), vec_of(5, -5));
    top_step(top, NO_INPUT, 6);
    ck_assert_int_eq(top_count(top, "drop_caught"), 1);
}

START_TEST(a_tough_brick_steps_down_and_pays_each_step)
{
    static const uint8_t steps[] = {13, 12, 11, 10, 20, 0};
    struct table_top *top = field_open("");
    for (size_t i = 0; steps[i]; i++) {
        field_hit(top, steps[i]);
        ck_assert_int_eq(field_state(top)->codes[bricks_index((struct tile){10, 8})], steps[i + 1]);
    }
    ck_assert_int_eq(run_play(&top->run)->score, 4 * 50 + 25);
    top_close(top);
}
END_TEST

START_TEST(four_to_six_bricks_hold_letters)
{
    bool is_seen[BRICKS_MOST_DROPS + 1] = {false};
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct table_top *top = top_open("bricks", NULL, seed);
        int count = 0;
        for (int i = 0; i < BRICKS_TILES; i++)
            count +=
                field_state(top)->codes[i] && bricks_letter_at(field_state(top), bricks_tile(i));
        ck_assert(count >= 4 && count <= 6);
        is_seen[count] = true;
        top_close(top);
    }
    ck_assert(is_seen[4] && is_seen[5] && is_seen[6]);
}
END_TEST

START_TEST(each_letter_acts_when_caught)
{
    struct table_top *top = field_open("");
    const struct bricks *state = field_state(top);
    catch_letter(top, 'W');
    ck_assert_int_eq(bricks_paddle_width(&state->paddle), FIXED(9));
    catch_letter(top, 'L');
    ck_assert_int_eq(state->play.lives, 4);
    catch_letter(top, 'M');
    ck_assert_int_eq(state->ball_count, 2);
    ck_assert_int_eq(state->balls[1].motion.velocity.x, -state->balls[0].motion.velocity.x);
    ck_assert_int_eq(state->balls[1].motion.velocity.y, state->balls[0].motion.velocity.y);
    catch_letter(top, 'S');
    fixed from = state->balls[0].place.x;
    top_step(top, NO_INPUT, TICKS_PER_SECOND);
    ck_assert_double_eq_tol(to_real(state->balls[0].place.x - from), 3, 0.01);
    top_close(top);
}
END_TEST

START_TEST(losing_one_of_three_balls_costs_nothing_and_two_are_drawn)
{
    struct table_top *top = field_open("glyph.ball\t@\n");
    field_throw(top, 0, vec_of(10, 10), vec_of(3, -9));
    field_throw(top, 1, vec_of(30, 10), vec_of(3, -9));
    drop_ball(top, 2);
    top_step(top, NO_INPUT, 2);
    ck_assert_int_eq(top_count(top, "ball_lost"), 1);
    ck_assert_int_eq(run_play(&top->run)->lives, 3);

    struct canvas canvas = canvas_new((struct extent){GAME_COLUMNS, GAME_ROWS});
    canvas.theme = &top->run.level->theme;
    struct scene scene = run_scene(&top->run.attempt);
    bricks_draw(field_state(top), top->run.level->layout, &scene, &canvas);
    int drawn = 0;
    for (int i = 0; i < GAME_COLUMNS * GAME_ROWS; i++)
        drawn += canvas.cells[i].glyph == '@';
    ck_assert_int_eq(drawn, 2);
    canvas_free(&canvas);
    top_close(top);
}
END_TEST

START_TEST(two_balls_lost_in_one_tick_cost_one_life_which_resets_all_but_the_bricks)
{
    struct table_top *top = field_open("");
    catch_letter(top, 'W');
    field_hit(top, 13);
    drop_ball(top, 0);
    drop_ball(top, 1);
    top_step(top, NO_INPUT, 1);
    ck_assert_int_eq(top_count(top, "ball_lost"), 2);
    ck_assert_int_eq(top_count(top, "life_lost"), 1);
    const struct bricks *state = field_state(top);
    ck_assert_int_eq(state->play.lives, 2);
    ck_assert_int_eq(bricks_paddle_width(&state->paddle), FIXED(6));
    ck_assert_int_eq(state->codes[bricks_index((struct tile){10, 8})], 12);
    ck_assert(state->ball_count == 1 && state->balls[0].is_held);
    top_close(top);
}
END_TEST

START_TEST(the_main_rule_charges_for_the_first_ball_only)
{
    for (int lost = 0; lost < 2; lost++) {
        struct table_top *top = field_open("lives.lost_on\tmain\n");
        drop_ball(top, 0);
        drop_ball(top, 1);
        field_state(top)->balls[!lost].place.y = FIXED(10);
        top_step(top, NO_INPUT, 1);
        ck_assert_int_eq(run_play(&top->run)->lives, lost == 0 ? 2 : 3);
        top_close(top);
    }
}
END_TEST

START_TEST(each_5000_points_give_a_life_and_the_cap_takes_none)
{
    static const int32_t cases[][2] = {{3, 4}, {9, 9}, {12, 12}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct table_top *top = field_open("");
        field_state(top)->play.lives = cases[i][0];
        field_state(top)->play.score = 9990;
        field_hit(top, 20);
        field_hit(top, 20);
        ck_assert_int_eq(run_play(&top->run)->lives, cases[i][1]);
        top_close(top);
    }
}
END_TEST

START_TEST(pause_stops_every_timer)
{
    struct table_top *top = field_open("");
    catch_letter(top, 'W');
    uint64_t before = top_hash(top);
    top->run.is_paused = true;
    top_step(top, SERVE, 1000);
    ck_assert_uint_eq(top_hash(top), before);
    top_close(top);
}
END_TEST

START_TEST(a_ball_that_does_nothing_for_10_seconds_returns_free)
{
    struct table_top *top = field_open("");
    field_put(top, 5, 5, 90);
    struct ball *ball = field_throw(top, 0, vec_of(11, 3), vec_of(0, 14));
    top_step(top, NO_INPUT, 10 * TICKS_PER_SECOND - 1);
    ck_assert(!ball->is_held);
    top_step(top, NO_INPUT, 1);
    ck_assert(ball->is_held);
    ck_assert_int_eq(run_play(&top->run)->lives, 3);
    top_close(top);
}
END_TEST

START_TEST(a_nearly_cleared_level_can_be_left_without_the_bonus)
{
    struct table_top *top = field_open("stall.return_time\t120\n");
    for (int i = 0; i < 4; i++)
        field_hit(top, 20);
    field_put(top, 5, 5, 90);
    field_throw(top, 0, vec_of(11, 3), vec_of(0, 14));
    top_step(top, NO_INPUT, 19 * TICKS_PER_SECOND);
    ck_assert(!attempt_command(&top->run.attempt, COMMAND_MOVE_ON, NULL));
    top_step(top, NO_INPUT, TICKS_PER_SECOND);
    ck_assert(attempt_command(&top->run.attempt, COMMAND_MOVE_ON, NULL));
    ck_assert_int_eq(run_status(&top->run), RUN_VICTORY);
    ck_assert_int_eq(run_play(&top->run)->score, 100);
    top_close(top);
}
END_TEST

START_TEST(the_first_three_layouts_are_the_classic_ones)
{
    static const int widths[3][10] = {
        {10, 10, 10, 10, 10}, {2, 4, 6, 8, 10, 8, 6, 4, 2}, {10, 5, 10, 5, 10, 5, 10, 5}};
    struct table_top *top = top_open("bricks", NULL, 1);
    for (int level = 0; level < 3; level++) {
        int filled = 0;
        for (int row = 0; row < BRICKS_SIDE; row++) {
            int count = 0;
            for (int column = 0; column < BRICKS_SIDE; column++)
                count += field_state(top)->codes[row * BRICKS_SIDE + column] != 0;
            if (count)
                ck_assert_int_eq(count, widths[level][filled++]);
        }
        ck_assert_int_eq(widths[level][filled], 0);
        run_next_level(&top->run);
    }
    top_close(top);
}
END_TEST

SUITE(bricks, a_tough_brick_steps_down_and_pays_each_step, four_to_six_bricks_hold_letters,
      each_letter_acts_when_caught, losing_one_of_three_balls_costs_nothing_and_two_are_drawn,
      two_balls_lost_in_one_tick_cost_one_life_which_resets_all_but_the_bricks,
      the_main_rule_charges_for_the_first_ball_only,
      each_5000_points_give_a_life_and_the_cap_takes_none, pause_stops_every_timer,
      a_ball_that_does_nothing_for_10_seconds_returns_free,
      a_nearly_cleared_level_can_be_left_without_the_bonus,
      the_first_three_layouts_are_the_classic_ones)
