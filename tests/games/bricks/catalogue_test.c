/* Every code does what its row of ricotty-bricks(6) says. */
#include "field.h"
#include "games/bricks/question.h"

#define FREE "paddle\tfree\n"
#define TARGET (8 * BRICKS_SIDE + 10)

static struct table_top *top;
static struct bricks *state;

static void open_with(const char *rows)
{
    if (top)
        top_close(top);
    top = field_open(rows);
    state = field_state(top);
}

static void assert_velocity(const struct ball *ball, double x, double y)
{
    ck_assert_double_eq_tol(to_real(ball->motion.velocity.x), x, 0.02);
    ck_assert_double_eq_tol(to_real(ball->motion.velocity.y), y, 0.02);
}

/* Keeps the ball busy and out of the way until a life is lost. Returns the cause, or "". */
static const char *await_death(struct input input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        field_throw(top, 0, vec_of(35, 3), vec_of(1, 1));
        top_step(top, input, 1);
        const struct event *death = events_find(&top->events, &event_life_lost);
        if (death) {
            ck_assert_int_eq(top_count(top, "ball_lost"), 1);
            return death->word;
        }
    }
    return "";
}

/* Than classic; arcade_test.c has these. */
static bool is_newer(int code)
{
    return (code >= 14 && code <= 16) || (code >= 58 && code <= 62) || code == 98;
}

START_TEST(each_code_pays_its_points_and_has_a_look_of_its_own)
{
    static const int32_t points[BRICK_CODES] = {
        [10] = 50, 50,  50,  50,  [20] = 25, 125, 75,  125, 150,       250, 25,  25,  25,
        25,        300, 200, 225, 25,        25,  25,  75,  100,       100, 100, 100, 0,
        90,        125, 125, 125, 125,       125, 125, 150, 300 + 100, 30,  40};
    int kinds = 0;
    for (uint8_t code = 0; code < BRICK_CODES; code++) {
        if (!brick_catalogue[code].style)
            continue;
        kinds++;
        open_with(FREE);
        const struct appearance *styles = top->run.level->theme.styles;
        for (uint8_t other = 0; other < code; other++)
            if (brick_catalogue[other].style)
                ck_assert_str_ne(styles[bricks_brick_style(code)].glyphs,
                                 styles[bricks_brick_style(other)].glyphs);
        ck_assert_int_eq(brick_is(code, BRICK_REQUIRED), code < 90 && code != 54);
        if (code == 53 || code == 54 || is_newer(code))
            continue;
        field_hit(top, code);
        ck_assert_msg(state->play.score == points[code], "%d pays %d", code, state->play.score);
        ck_assert_int_eq(state->codes[TARGET] == code, code >= 57);
    }
    ck_assert_int_eq(kinds, 59);
}
END_TEST

START_TEST(gravity_bricks_set_gravity_until_a_life_is_lost)
{
    static const int strengths[] = {0, 2, 10, 20};
    open_with(FREE "gravity\t5\t1\n");
    for (uint8_t i = 0; i < 4; i++) {
        field_hit(top, 21 + i);
        ck_assert(state->gravity.x == 0 && state->gravity.y == FIXED(strengths[i]));
    }
    struct vec low = {0};
    struct vec high = {0};
    for (int i = 0; i < 200; i++) {
        field_hit(top, 25);
        low = (struct vec){int_min(low.x, state->gravity.x), int_min(low.y, state->gravity.y)};
        high = (struct vec){int_max(high.x, state->gravity.x), int_max(high.y, state->gravity.y)};
    }
    ck_assert(fixed_floor(low.x) == -5 && fixed_floor(high.x) == 4);
    ck_assert(fixed_floor(low.y) == -2 && fixed_floor(high.y) == 14);
    field_hit(top, 29);
    field_throw(top, 0, vec_of(3, 30.2), vec_of(0, 14));
    top_step(top, NO_INPUT, 1);
    ck_assert(state->gravity.x == FIXED(1) && state->gravity.y == FIXED(5) &&
              state->multiplier == 1);
}
END_TEST

START_TEST(multipliers_apply_to_the_bricks_after_them)
{
    open_with(FREE);
    for (uint8_t code = 29; code >= 26; code--) {
        field_hit(top, code);
        int32_t before = state->play.score;
        field_hit(top, 20);
        ck_assert_int_eq(state->play.score - before, 25 * (code - 25));
    }
}
END_TEST

START_TEST(a_paddle_size_replaces_the_last_and_lasts_10_seconds)
{
    open_with("");
    field_hit(top, 32);
    await_death(NO_INPUT, 300);
    ck_assert_int_eq(bricks_paddle_width(&state->paddle), FIXED(9));
    field_hit(top, 30);
    await_death(NO_INPUT, 598);
    ck_assert_double_eq_tol(to_real(bricks_paddle_width(&state->paddle)), 4.2, 0.001);
    await_death(NO_INPUT, 3);
    ck_assert_int_eq(bricks_paddle_width(&state->paddle), FIXED(6));
}
END_TEST

static double distance_in_a_tick(void)
{
    const struct ball *ball = field_throw(top, 0, vec_of(5, 20), vec_of(0, -12));
    top_step(top, NO_INPUT, 1);
    return 20 - to_real(ball->place.y);
}

START_TEST(ball_sizes_and_the_hourglass_change_the_pace)
{
    open_with(FREE);
    field_hit(top, 33);
    ck_assert(distance_in_a_tick() > 0.22 && bricks_ball_radius(state) < to_fixed(0.25));
    field_hit(top, 35);
    ck_assert(distance_in_a_tick() < 0.18 && bricks_ball_radius(state) > to_fixed(0.4));
    field_put(top, 10, 8, 34);
    field_throw(top, 0, vec_of(21, 14.1), vec_of(0, -14));
    top_step(top, NO_INPUT, 1);
    ck_assert_double_eq_tol(distance_in_a_tick(), 0.2, 0.001);
    field_hit(top, 51);
    ck_assert_double_eq_tol(distance_in_a_tick(), 0.1, 0.001);
    top_step(top, (struct input){.dx = 1}, 3);
    ck_assert_double_eq_tol(to_real(state->paddle.velocity.x), 21, 0.01);
    await_death(NO_INPUT, 8 * TICKS_PER_SECOND - 4);
    ck_assert_double_eq_tol(distance_in_a_tick(), 0.2, 0.001);
}
END_TEST

START_TEST(a_skull_follows_the_paddle_but_can_be_outrun)
{
    open_with("");
    top_step(top, (struct input){.dx = -1}, 14);
    field_hit(top, 31);
    ck_assert_str_eq(await_death(NO_INPUT, 600), "skull");
    ck_assert_int_eq(state->hazard_count, 0);
    field_hit(top, 31);
    ck_assert_str_eq(await_death((struct input){.dx = -1}, 600), "");
    ck_assert_int_eq(state->hazard_count, 0);
}
END_TEST

START_TEST(a_merkaba_comes_after_half_a_second_bounces_and_kills)
{
    open_with("rail.width\t30\n");
    field_hit(top, 36);
    await_death(NO_INPUT, 28);
    ck_assert_int_gt(state->hazards[0].delay, 0);
    await_death(NO_INPUT, 3);
    ck_assert_int_eq(state->hazards[0].delay, 0);
    ck_assert_double_eq_tol(to_real(vec_length(state->hazards[0].velocity)), 3, 0.01);
    ck_assert_double_ge(to_real(state->hazards[0].velocity.y), 2.81);
    ck_assert_str_eq(await_death(NO_INPUT, 600), "merkaba");
    field_hit(top, 36);
    for (int column = 8; column < 13; column++)
        field_put(top, column, 10, 20);
    await_death(NO_INPUT, 90);
    ck_assert(state->hazards[0].velocity.y < 0 && state->required_left == 6);
}
END_TEST

START_TEST(balls_are_added_up_to_16_and_cut_back_to_one)
{
    open_with("");
    field_hit(top, 38);
    assert_velocity(&state->balls[0], 0, 14);
    assert_velocity(&state->balls[1], 0, -14);
    field_hit(top, 39);
    ck_assert_int_eq(state->ball_count, 3);
    assert_velocity(&state->balls[1], 8.03, 11.47);
    assert_velocity(&state->balls[2], -8.03, 11.47);
    for (uint8_t code = 39; code >= 37; code -= 2) {
        for (int i = 0; i < 14; i++)
            field_throw(top, i, vec_of(3 + i, 20), vec_of(0, -14));
        field_put(top, 10, 8, code);
        field_throw(top, 14, vec_of(21, 13.85), vec_of(0, -14));
        top_step(top, NO_INPUT, 1);
        ck_assert_int_eq(state->ball_count, code == 39 ? 16 : 1);
    }
    ck_assert(state->balls[0].is_main && state->balls[0].place.x == FIXED(21) &&
              state->play.lives == 3);
}
END_TEST

START_TEST(a_bomb_chains_and_kills_a_near_paddle)
{
    open_with(FREE);
    field_put(top, 9, 7, 13);
    field_put(top, 10, 7, 90);
    field_put(top, 11, 7, 40);
    field_put(top, 12, 6, 41);
    field_put(top, 13, 6, 20);
    field_hit(top, 40);
    ck_assert_int_eq(top_count(top, "brick_destroyed"), 4);
    ck_assert(state->codes[TARGET - BRICKS_SIDE] == 90 && state->required_left == 2);
    ck_assert_int_eq(state->play.lives, 4);
    for (int is_near = 0; is_near <= 1; is_near++) {
        state->paddle.shape.centre = vec_of(21, is_near ? 15.9 : 16.2);
        field_hit(top, 40);
        ck_assert_int_eq(state->play.lives, 4 - is_near);
    }
}
END_TEST

START_TEST(the_paddle_dies_on_42_and_91_and_breaks_57)
{
    static const uint8_t codes[] = {42, 91, 57, 90, 20};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        open_with(FREE);
        field_put(top, 13, 19, codes[i]);
        ck_assert_str_eq(await_death((struct input){.dx = 1}, 12), i < 2 ? "brick" : "");
        ck_assert_int_eq(state->codes[19 * BRICKS_SIDE + 13], codes[i] == 57 ? 0 : codes[i]);
        ck_assert_int_eq(state->play.score, codes[i] == 57 ? 250 : 0);
    }
}
END_TEST

START_TEST(a_tilt_into_91_kills_and_a_stale_pointer_does_not_kill_again)
{
    open_with(FREE);
    field_put(top, 9, 18, 91);
    ck_assert_str_eq(await_death((struct input){.buttons = BUTTON_C}, 60), "brick");
    ck_assert_str_eq(
        await_death((struct input){.has_pointer = true, .pointer = vec_of(9.5, 2)}, 60), "");
}
END_TEST

START_TEST(pushes_add_8_in_their_direction)
{
    static const struct {
        uint8_t breakable, bumper;
        double x, y;
    } pushes[] = {{43, 92, 0, 8},  {44, 93, -8, 0},         {45, 94, 8, 0},
                  {46, 95, 0, -8}, {47, 97, 5.657, -5.657}, {48, 96, -5.657, -5.657}};
    for (size_t i = 0; i < 2 * COUNT_OF(pushes); i++) {
        open_with(FREE);
        field_hit(top, i % 2 ? pushes[i / 2].bumper : pushes[i / 2].breakable);
        assert_velocity(&state->balls[0], pushes[i / 2].x, 14 + pushes[i / 2].y);
    }
}
END_TEST

START_TEST(a_teleport_moves_the_ball_to_another_if_there_is_one)
{
    open_with(FREE);
    field_hit(top, 49);
    ck_assert(vec_is_within(state->balls[0].place, vec_of(21, 14), FIXED(1)));
    for (int is_walled_in = 0; is_walled_in <= 1; is_walled_in++) {
        for (int i = 0; i < 9 && is_walled_in; i++)
            field_put(top, 2 + i % 3, 2 + i / 3, 90);
        field_put(top, 3, 3, 49);
        field_hit(top, 49);
        ck_assert(vec_is_within(state->balls[0].place, vec_of(7, 5.25), FIXED(2)));
        field_expect_balls_clear(top);
    }
}
END_TEST

START_TEST(level_up_wins_and_level_down_goes_back)
{
    open_with("");
    field_hit(top, 50);
    ck_assert_int_eq(state->play.outcome, OUTCOME_WON);
    top_close(top);
    top = top_open("bricks", NULL, 1);
    run_next_level(&top->run);
    for (int i = 0; i < 2; i++) {
        field_state(top)->play.score = 70;
        field_put(top, 10, 9, 0);
        field_hit(top, 54);
        ck_assert(top->run.index == 0 && run_play(&top->run)->tick == 0);
        ck_assert(run_status(&top->run) == RUN_PLAYING && run_play(&top->run)->score == 70);
    }
}
END_TEST

START_TEST(phone_and_question_are_random_within_their_bounds)
{
    bool is_answer[BRICK_CODES] = {false};
    unsigned quadrants = 0;
    open_with("lives.extra_every\t0\n");
    for (int i = 0; i < 600; i++) {
        field_hit(top, 52);
        struct vec velocity = state->balls[0].motion.velocity;
        quadrants |= 1U << (2 * (velocity.x < 0) + (velocity.y < 0));
        EXPECT(vec_length(velocity) > FIXED(8) && vec_length(velocity) < FIXED(19), "speed");
        int32_t before = state->play.score;
        field_hit(top, 53);
        EXPECT(state->play.score - before >= 25 && state->play.score - before <= 300, "points");
        is_answer[state->codes[TARGET]] = true;
    }
    ck_assert_uint_eq(quadrants, 15);
    for (int code = 0; code < BRICK_CODES; code++)
        ck_assert_int_eq(is_answer[code],
                         (code >= 10 && code <= 13) ||
                             (code >= 20 && code <= 56 && code != 50 && code != 53 && code != 54));
}
END_TEST

/* Old replays need these very draws. Any other range or set of answers takes another count. */
START_TEST(the_answers_of_a_question_are_frozen)
{
    static const struct answer first[] = {{35, 250}, {48, 250}, {33, 25},
                                          {37, 275}, {22, 125}, {39, 100}};
    struct rng rng = {1};
    for (size_t i = 0; i < 1000; i++) {
        struct answer answer = bricks_answer_question(&rng);
        ck_assert(i >= COUNT_OF(first) ||
                  (answer.code == first[i].code && answer.points == first[i].points));
    }
    ck_assert_uint_eq(rng.state, UINT64_C(0xb9cb4d03c0895f85));
}
END_TEST

START_TEST(the_deal_of_letters_is_frozen)
{
    struct buffer dealt = {0};
    for (uint64_t seed = 1; seed <= 6; seed++) {
        top = top_open("bricks", NULL, seed);
        for (int i = 0; i < field_state(top)->drop_count; i++)
            buffer_format(&dealt, "%c", field_state(top)->drops[i].letter);
        buffer_add_text(&dealt, " ");
        top_close(top);
    }
    ck_assert_str_eq(dealt.bytes, "LWSMLW MLWSM SMLW WSMLW WSMLWS SMLWSM ");
    buffer_free(&dealt);
}
END_TEST

START_TEST(a_live_magnet_pulls_and_wakes_a_sleeping_one)
{
    open_with(FREE);
    field_put(top, 3, 10, 56);
    const struct ball *ball = field_throw(top, 0, vec_of(11, 15.75), vec_of(0, 0));
    top_step(top, NO_INPUT, 10);
    ck_assert_int_eq(ball->motion.velocity.x, 0);
    field_hit(top, 55);
    ck_assert_int_eq(state->codes[10 * BRICKS_SIDE + 3], 55);
    field_throw(top, 0, vec_of(11, 15.75), vec_of(0, 0));
    top_step(top, NO_INPUT, 10);
    ck_assert_int_lt(ball->motion.velocity.x, FIXED(-2));
}
END_TEST

START_TEST(the_campaign_has_24_hinted_levels_and_every_code)
{
    bool is_used[BRICK_CODES] = {false};
    top = top_open("bricks", NULL, 1);
    do {
        const struct level_info *info = &top->run.level->info;
        ck_assert_int_eq(info->number, (int)top->run.index + 1);
        ck_assert(*info->description && text_width(info->description) < GAME_COLUMNS - 1);
        for (int i = 0; i < BRICKS_TILES; i++)
            is_used[field_state(top)->codes[i]] = true;
    } while (run_next_level(&top->run));
    ck_assert_uint_eq(top->run.index, 23);
    for (int code = 1; code < BRICK_CODES; code++)
        ck_assert_msg(is_used[code] == (brick_catalogue[code].style && !is_newer(code)), "code %d",
                      code);
}
END_TEST

SUITE(catalogue, a_tilt_into_91_kills_and_a_stale_pointer_does_not_kill_again,
      each_code_pays_its_points_and_has_a_look_of_its_own,
      gravity_bricks_set_gravity_until_a_life_is_lost, multipliers_apply_to_the_bricks_after_them,
      a_paddle_size_replaces_the_last_and_lasts_10_seconds,
      ball_sizes_and_the_hourglass_change_the_pace, a_skull_follows_the_paddle_but_can_be_outrun,
      a_merkaba_comes_after_half_a_second_bounces_and_kills,
      balls_are_added_up_to_16_and_cut_back_to_one, a_bomb_chains_and_kills_a_near_paddle,
      the_paddle_dies_on_42_and_91_and_breaks_57, pushes_add_8_in_their_direction,
      a_teleport_moves_the_ball_to_another_if_there_is_one, level_up_wins_and_level_down_goes_back,
      phone_and_question_are_random_within_their_bounds, the_answers_of_a_question_are_frozen,
      the_deal_of_letters_is_frozen, a_live_magnet_pulls_and_wakes_a_sleeping_one,
      the_campaign_has_24_hinted_levels_and_every_code)
