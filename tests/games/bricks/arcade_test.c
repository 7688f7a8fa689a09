/* The rules that the course `arcade` turns on, and its tiles. */
#include "field.h"
#include "games/bricks/load.h"
#include "games/bricks/powers.h"
#include "games/bricks/shots.h"

#define ARCADE \
    "base\tarcade\ndrops.every\t0\nlightning.bricks\t0\nlightning.drought\t0\nrally.gain\t0\n"
#define SECOND TICKS_PER_SECOND

static void take(struct table_top *top, char letter)
{
    bricks_take_drop(&(struct turn){field_state(top), top->run.level->layout, NULL}, letter,
                     (struct vec){0});
}

/* A ball that is in play, and all but stands still in a corner. */
static void park_ball(struct table_top *top)
{
    field_throw(top, 0, vec_of(39, 20), vec_of(0, -0.01));
}

static uint8_t code_at(const struct table_top *top, int column, int row)
{
    return field_state(top)->codes[bricks_index((struct tile){column, row})];
}

START_TEST(a_fireball_pierces_all_but_the_unbreakable)
{
    struct table_top *top = field_open(ARCADE);
    for (int row = 5; row < 9; row++)
        field_put(top, 10, row, row == 5 ? 90 : 13);
    struct ball *ball = field_throw(top, 0, vec_of(21, 15), vec_of(0, -16));
    take(top, 'F');
    top_step(top, NO_INPUT, SECOND / 2);
    ck_assert_int_eq(top_count(top, "brick_destroyed"), 3);
    ck_assert(code_at(top, 10, 5) == 90 && ball->motion.velocity.y > 0);
    top_close(top);
}
END_TEST

START_TEST(the_laser_fires_by_itself_for_its_time)
{
    struct table_top *top = field_open(ARCADE);
    for (int i = 0; i < 5 * BRICKS_SIDE; i++)
        field_put(top, i % (BRICKS_SIDE - 1), 1 + i / BRICKS_SIDE, 13);
    park_ball(top);
    take(top, 'Z');
    top_step(top, NO_INPUT, 8 * SECOND);
    ck_assert_int_eq(top_count(top, "brick_hit") + top_count(top, "brick_destroyed"), 2 * 10);
    top_close(top);
}
END_TEST

START_TEST(a_caught_ball_rides_the_paddle_and_leaves_as_it_was_aimed)
{
    struct table_top *top = field_open(ARCADE);
    struct ball *ball = field_throw(top, 0, vec_of(22, 27), vec_of(0, 16));
    take(top, 'C');
    top_step(top, NO_INPUT, 10);
    top_step(top, (struct input){.dx = -1}, 20);
    ck_assert(ball->is_held && ball->place.x < FIXED(14));
    top_step(top, NO_INPUT, SECOND);
    ck_assert(!ball->is_held && ball->motion.velocity.x > FIXED(6));
    top_close(top);
}
END_TEST

START_TEST(the_floor_saves_a_ball_which_then_rises_through_the_paddle)
{
    struct table_top *top = field_open(ARCADE);
    struct ball *ball = field_throw(top, 0, vec_of(15.3, 29.3), vec_of(14, 7));
    field_state(top)->paddle.shape.centre.x = FIXED(21);
    take(top, 'B');
    take(top, 'T');
    top_step(top, NO_INPUT, SECOND);
    ck_assert(top_count(top, "floor_hit") == 1 && top_count(top, "paddle_hit") == 0);
    ck_assert(field_state(top)->ball_count == 3 && ball->place.y < FIXED(25));
    top_close(top);
}
END_TEST

START_TEST(a_cell_can_colour_a_brick_and_place_a_drop)
{
    struct table_top *top = top_open("game\tbricks\ndrops.most\t0\n20\t10Red+t\t40+$\n", NULL, 1);
    struct bricks *state = field_state(top);
    ck_assert(state->codes[1] == 10 && state->tints[1] == 1 && state->letters[1] == 'T');
    bricks_destroy_brick(&(struct turn){state, top->run.level->layout, NULL}, (struct tile){1, 0});
    ck_assert(state->drops[0].phase == DROP_FALLING && state->drops[0].letter == 'T');
    top_close(top);
    static const char *const faults[][2] = {
        {"20\t20teal", "cell B2: 'teal' is no colour"},
        {"20\t20+Q", "'+Q' is no drop"},
        {"20\t90+T", "only a brick that breaks"},
        {"20\t77red", "unknown tile"},
        {"20\t60", "add a row such as 'boss'"},
        {"boss\t9\taimed\n20", "needs a weak spot"},
        {"boss\t9\tbite\n60", "aimed, spread"},
        {"move\t3\t2\tleft\t1\n20", "its bottom row"},
        {"move\t0\t2\tleft\t1\nmove\t2\t3\tsway\t1\n20", "an earlier 'move'"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_contains(diagnose(text_format("game\tbricks\n%s\n", faults[i][0]).text),
                        faults[i][1]);
}
END_TEST

START_TEST(a_brick_that_is_left_alone_heals_and_pays_only_when_it_breaks)
{
    struct table_top *top = field_open(ARCADE);
    field_hit(top, 15);
    park_ball(top);
    top_step(top, NO_INPUT, 3 * SECOND);
    ck_assert_int_eq(code_at(top, 10, 8), 14);
    top_step(top, NO_INPUT, 6 * SECOND);
    ck_assert(code_at(top, 10, 8) == 16 && field_state(top)->play.score == 0);
    top_close(top);
}
END_TEST

START_TEST(a_chain_ripples_frees_balls_and_builds_a_combo_that_lapses)
{
    struct table_top *top = field_open(ARCADE);
    for (int column = 1; column < 10; column++)
        field_put(top, column, 8, column == 1 ? 39 : 40);
    field_hit(top, 40);
    park_ball(top);
    top_step(top, NO_INPUT, 20);
    ck_assert(code_at(top, 7, 8) == 0 && code_at(top, 5, 8) == 40);
    top_step(top, NO_INPUT, 35);
    struct bricks *state = field_state(top);
    ck_assert(state->ball_count == 3 && state->combo == 10 &&
              state->play.score == 8 * 100 + 2 * 200);
    park_ball(top);
    top_step(top, NO_INPUT, 2 * SECOND);
    ck_assert_int_eq(bricks_multiplier(state), 1);
    top_close(top);
}
END_TEST

START_TEST(a_key_opens_gates_and_a_line_brick_clears_its_row)
{
    struct table_top *top = field_open(ARCADE);
    field_put(top, 1, 8, 62);
    field_put(top, 18, 8, 90);
    field_put(top, 3, 3, 98);
    field_hit(top, 58);
    park_ball(top);
    top_step(top, NO_INPUT, SECOND);
    ck_assert(!code_at(top, 1, 8) && !code_at(top, 3, 3) && code_at(top, 18, 8) == 90);
    top_close(top);
}
END_TEST

START_TEST(a_shot_cracks_the_paddle_and_a_second_soon_after_breaks_it)
{
    for (int gap = 2; gap <= 6; gap += 4) {
        struct table_top *top = field_open(ARCADE);
        struct bricks *state = field_state(top);
        park_ball(top);
        for (int shot = 0; shot < 2; shot++) {
            bricks_fire_pellet(state, vec_of(20, 25), state->paddle.shape.centre, 0);
            top_step(top, NO_INPUT, gap * SECOND);
        }
        ck_assert_int_eq(state->tally.lives_lost, gap == 2);
        top_close(top);
    }
}
END_TEST

START_TEST(a_boss_sways_attacks_rebuilds_and_goes_down)
{
    struct table_top *top = top_open(
        "game\tbricks\n" ARCADE "boss\t4\taimed\tbeam\nmove\t0\t1\tsway\t2\ngrid\n.\t60\n.\t20\n",
        NULL, 1);
    struct bricks *state = field_state(top);
    struct turn turn = {state, top->run.level->layout, NULL};
    park_ball(top);
    bricks_destroy_brick(&turn, (struct tile){1, 1});
    top_step(top, NO_INPUT, 4 * SECOND);
    ck_assert(code_at(top, 9, 0) == 60 && top_count(top, "boss_attack") == 1 &&
              state->shot_count == 1);
    state->boss_health = 2;
    top_step(top, NO_INPUT, 1);
    ck_assert(state->boss_phase == 2 && code_at(top, 9, 1) == 20);
    state->boss_health = 0;
    top_step(top, NO_INPUT, SECOND);
    ck_assert_int_eq(state->play.outcome, OUTCOME_WON);
    top_close(top);
}
END_TEST

START_TEST(a_boss_grows_no_lives_back_and_its_end_harms_nobody)
{
    struct table_top *top =
        top_open("game\tbricks\n" ARCADE "boss\t40\taimed\tbeam\ngrid\n60\t41\t54\n", NULL, 1);
    struct bricks *state = field_state(top);
    park_ball(top);
    bricks_destroy_brick(&(struct turn){state, top->run.level->layout, NULL}, (struct tile){1, 0});
    state->boss_health = 20;
    top_step(top, NO_INPUT, 1);
    ck_assert(state->boss_phase == 2 && code_at(top, 1, 0) == 0);
    state->boss_health = 0;
    top_step(top, NO_INPUT, SECOND);
    ck_assert_int_eq(state->play.outcome, OUTCOME_WON);
    top_close(top);
}
END_TEST

START_TEST(no_ball_is_too_fast_for_the_floor)
{
    for (int start = 0; start < 10; start++) {
        struct table_top *top = field_open(ARCADE "ball.radius\t0.15\n");
        field_throw(top, 0, vec_of(2, 27 + start / 10.0), vec_of(0, 60));
        take(top, 'B');
        top_step(top, NO_INPUT, 10);
        ck_assert(top_count(top, "floor_hit") == 1 && top_count(top, "ball_lost") == 0);
        top_close(top);
    }
}
END_TEST

START_TEST(a_colour_is_no_part_of_the_rules)
{
    ck_assert_str_eq(bricks_without_colour("20red+T").text, "20+T");
    ck_assert_str_eq(bricks_without_colour("20Blue").text, "20");
    ck_assert_str_eq(bricks_without_colour("20.0").text, "20.0");
}
END_TEST

START_TEST(lightning_finishes_bricks_that_no_ball_could_reach)
{
    struct table_top *top =
        top_open("game\tbricks\nbase\tarcade\ngrid\n20\t20\t20\t90\n90\t90\t90\t90\n", NULL, 1);
    park_ball(top);
    top_step(top, NO_INPUT, 16 * SECOND);
    ck_assert(top_count(top, "lightning") == 3 && field_state(top)->play.outcome == OUTCOME_WON);
    top_close(top);
}
END_TEST

START_TEST(lightning_does_not_hang_in_the_air_until_the_next_serve)
{
    struct table_top *top =
        top_open("game\tbricks\nbase\tarcade\ngrid\n20\t20\t20\t90\n90\t90\t90\t90\n", NULL, 1);
    struct bricks *state = field_state(top);
    park_ball(top);
    for (int tick = 0; tick < 8 * SECOND && vec_is_zero(state->strike); tick++)
        top_step(top, NO_INPUT, 1);
    ck_assert(!vec_is_zero(state->strike));
    field_throw(top, 0, vec_of(2, 31), vec_of(0, 16));
    top_step(top, NO_INPUT, 1);
    ck_assert(bricks_has_held_ball(state) && vec_is_zero(state->strike));
    top_close(top);
}
END_TEST

START_TEST(no_ball_loops_between_two_walls)
{
    struct table_top *top = field_open(ARCADE "paddle\tfree\nstall.return_time\t120\n");
    field_put(top, 15, 3, 90);
    field_put(top, 15, 8, 90);
    struct ball *ball = field_throw(top, 0, vec_of(31, 9), vec_of(0, -16));
    top_step(top, NO_INPUT, 6 * SECOND);
    ck_assert_int_gt(int_abs(ball->place.x - FIXED(31)), FIXED_ONE);
    top_close(top);
}
END_TEST

START_TEST(balls_stay_out_of_moving_bricks_through_wild_play_of_every_arcade_level)
{
    const struct course *course = arcade_of(games_all[0]);
    for (size_t i = 0; i < course->count; i++) {
        struct diagnostics diag = {0};
        struct table_top top = {0};
        struct rng rng = {i};
        ck_assert(run_open(&top.run, course, &top.layers, i, i, &diag));
        struct input input = {0};
        for (int tick = 0; tick < 30 * SECOND && run_status(&top.run) == RUN_PLAYING; tick++) {
            field_state(&top)->power_ticks[POWER_FLOOR] = SECOND;
            if (tick % 10 == 0)
                input = random_input(&rng);
            run_step(&top.run, input, NULL);
            field_expect_balls_clear(&top);
        }
        run_close(&top.run);
    }
}
END_TEST

SUITE(bricks_arcade, a_fireball_pierces_all_but_the_unbreakable,
      the_laser_fires_by_itself_for_its_time,
      a_caught_ball_rides_the_paddle_and_leaves_as_it_was_aimed,
      the_floor_saves_a_ball_which_then_rises_through_the_paddle,
      a_cell_can_colour_a_brick_and_place_a_drop,
      a_brick_that_is_left_alone_heals_and_pays_only_when_it_breaks,
      a_chain_ripples_frees_balls_and_builds_a_combo_that_lapses,
      a_key_opens_gates_and_a_line_brick_clears_its_row,
      a_shot_cracks_the_paddle_and_a_second_soon_after_breaks_it,
      a_boss_sways_attacks_rebuilds_and_goes_down,
      a_boss_grows_no_lives_back_and_its_end_harms_nobody, no_ball_is_too_fast_for_the_floor,
      a_colour_is_no_part_of_the_rules, lightning_finishes_bricks_that_no_ball_could_reach,
      lightning_does_not_hang_in_the_air_until_the_next_serve, no_ball_loops_between_two_walls,
      balls_stay_out_of_moving_bricks_through_wild_play_of_every_arcade_level)
