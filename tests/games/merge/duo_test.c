/* Merge for two. */
#include "draw/drawing.h"
#include "games/merge/duo/state.h"
#include "games/merge/merge.h"
#include "games/merge/spheres.h"
#include "support.h"

#define STILL ((struct input){0})
#define SHOOT ((struct input){.buttons = BUTTON_A})
#define SWAP ((struct input){.buttons = BUTTON_B})
#define UP ((struct input){.dy = -1})
#define CLOCK_TICKS (15 * TICKS_PER_SECOND)
#define LONGEST_TURN_TICKS (CLOCK_TICKS + 8 * TICKS_PER_SECOND)
#define OUT_OF_REACH "goal\t3\norder\t13\t13\t13\n"

static struct table_top *top;
static struct duel *duel;
static int first, second; /* seats, in the order of play */

/* An empty table of 18 x 9, with the launcher at (1.5, 4.5) and the line at x = 2.5. */
static void open_seeded(const char *rows, uint64_t seed)
{
    struct diagnostics diag = {0};
    struct buffer text = {0};
    buffer_format(&text, "game\tmerge\nbase\tarcade\nsize\t18\t9\n%sgrid\n.\n.\n.\n.\n.\t*\t|\n",
                  rows);
    struct source source = source_of("test.tsv", text.bytes);
    if (top)
        top_close(top);
    top = calloc(1, sizeof *top);
    top->layers.difficulty = DIFFICULTY_NORMAL;
    course_open_lone(&top->course, merge_game.for_two, &source);
    EXPECT(run_open(&top->run, &top->course, &top->layers, 0, seed, &diag), "%s", diag_text(&diag));
    duel = top->run.attempt.state;
    first = duel->opener;
    second = seat_rival(first);
    diag_free(&diag);
    buffer_free(&text);
}

static void open_table(const char *rows)
{
    open_seeded(rows, 1);
}

static bool is_over(void)
{
    return run_status(&top->run) != RUN_PLAYING;
}

static struct verdict verdict(void)
{
    return game_judge(top->run.game, duel, top->run.level->layout);
}

static void press(int seat, struct input input, int ticks)
{
    struct input inputs[SEATS] = {0};
    inputs[seat] = input;
    while (ticks-- > 0)
        run_step_seats(&top->run, inputs, &top->events);
}

/* Keeps to that input until the turn is over. */
static void finish_turn(struct input input)
{
    int seat = duel->turn;
    top->events.count = 0;
    for (int ticks = 0; duel->turn == seat; ticks++) {
        EXPECT(ticks <= LONGEST_TURN_TICKS, "the turn does not end");
        press(seat, input, 1);
    }
}

static void shoot(int tier)
{
    duel->table.loaded = (uint8_t)tier;
    press(duel->turn, STILL, 1);
    finish_turn(SHOOT);
}

static void put(int tier, double x, double y)
{
    merge_add(&duel->table, tier, vec_of(x, y), (struct vec){0});
}

/* The least that a screen has room for, as text that lasts until the next call. */
static const char *screen_of(int seat)
{
    enum { ROWS = 22, CELLS = GAME_COLUMNS * ROWS };
    static char text[CELLS + 1];
    struct canvas canvas = canvas_new((struct extent){GAME_COLUMNS, ROWS});
    struct scene scene = run_scene(&top->run.attempt);
    scene.seat = seat;
    scene.names[first] = "Ada";
    scene.names[second] = "Brian";
    canvas.theme = &top->run.level->theme;
    canvas_clear(&canvas);
    top->run.game->drawing->draw(duel, top->run.level->layout, &scene, &canvas);
    for (int i = 0; i < CELLS; i++)
        text[i] = (char)canvas.cells[i].glyph;
    canvas_free(&canvas);
    return text;
}

START_TEST(either_seat_may_open)
{
    int openings[SEATS] = {0};
    for (uint64_t seed = 0; seed < 60; seed++) {
        open_seeded(OUT_OF_REACH, seed);
        openings[top->run.game->match->whose_turn(duel)]++;
    }
    ck_assert(openings[0] >= 20 && openings[1] >= 20);
}
END_TEST

START_TEST(only_the_shooter_has_keys_and_each_keeps_a_hand)
{
    open_table(OUT_OF_REACH);
    struct hand waiting = duel->seats[second].hand;
    press(second, (struct input){.dy = 1, .buttons = BUTTON_A | BUTTON_B}, 30);
    ck_assert(duel->table.count == 0 && duel->table.aim == waiting.aim);
    press(first, UP, 10);
    fixed aim = duel->table.aim;
    uint8_t kept = duel->table.next;
    ck_assert_int_lt(aim, waiting.aim);
    shoot(1);
    ck_assert_int_eq(top->run.game->match->whose_turn(duel), second);
    ck_assert(duel->table.aim == waiting.aim && duel->table.loaded == waiting.loaded &&
              duel->table.next == waiting.next);
    shoot(2);
    ck_assert(duel->table.aim == aim && duel->table.loaded == kept);
}
END_TEST

START_TEST(a_second_star_waits_in_the_hand_that_earned_it)
{
    open_table(OUT_OF_REACH);
    press(first, STILL, 1);
    press(first, SHOOT, 1);
    duel->table.next = MERGE_STAR;
    duel->table.owes_star = true;
    finish_turn(STILL);
    shoot(2);
    ck_assert_int_ne(duel->seats[second].hand.next, MERGE_STAR);
    shoot(3);
    ck_assert(duel->seats[first].hand.loaded == MERGE_STAR &&
              duel->seats[first].hand.next == MERGE_STAR);
}
END_TEST

START_TEST(a_button_that_is_down_as_the_turn_comes_does_not_shoot)
{
    open_table(OUT_OF_REACH);
    shoot(1);
    press(second, SHOOT, 30);
    ck_assert(!duel->is_rolling);
    press(second, STILL, 1);
    press(second, SHOOT, 1);
    ck_assert(duel->is_rolling);
}
END_TEST

START_TEST(an_order_goes_to_whoever_fills_it_and_most_of_the_goal_wins)
{
    open_table("goal\t3\norder\t3\t3\t3\n");
    shoot(2);
    shoot(2);
    ck_assert(duel_orders(duel, first) == 0 && duel_orders(duel, second) == 1);
    ck_assert(duel->seats[first].points == 0 && duel->seats[second].points > 0);
    assert_contains(screen_of(first), "Brian took the order!");
    ck_assert(!is_over() && verdict().winner == SEAT_NEITHER);
    shoot(2);
    shoot(2);
    ck_assert_int_eq(duel->table.play.outcome, OUTCOME_WON);
    ck_assert_int_eq(verdict().winner, second);
    ck_assert_str_eq(verdict().reason.text, "First to 2 orders");
}
END_TEST

START_TEST(a_foul_gives_the_rival_an_order_and_clears_the_line)
{
    open_table(OUT_OF_REACH);
    /* It is safe until the miss brings the line in. */
    put(1, 3.2, 1);
    shoot(1);
    ck_assert(top_count(top, "miss") == 1 && top_count(top, "foul") == 1);
    ck_assert(duel_orders(duel, first) == 0 && duel_orders(duel, second) == 1);
    ck_assert(duel->table.count == 1 && duel->table.creep == 0 && !is_over());
    assert_contains(screen_of(second), "Foul by Ada");
}
END_TEST

START_TEST(the_clock_shoots_for_a_slow_player)
{
    open_table(OUT_OF_REACH);
    press(first, UP, CLOCK_TICKS - 1);
    ck_assert(!duel->is_rolling);
    press(first, UP, 1);
    ck_assert(duel->is_rolling && duel->table.count == 1 && top_count(top, "timeout") == 1);
}
END_TEST

START_TEST(a_player_who_has_left_loses)
{
    open_table(OUT_OF_REACH);
    while (!is_over())
        finish_turn(duel->turn == first ? STILL : SWAP);
    ck_assert_int_eq(duel->seats[first].hand.shots, DUEL_MOST_IDLE_TURNS);
    ck_assert_int_eq(verdict().winner, second);
}
END_TEST

START_TEST(two_who_dawdle_end_on_time_with_equal_turns)
{
    open_table("goal\t99\norder\t13\n");
    int32_t time = duel_time_left(duel);
    int32_t last_clock = 0;
    while (!is_over()) {
        last_clock = duel_clock(duel);
        finish_turn(SWAP);
    }
    int32_t overrun = (int32_t)duel->table.play.tick - time;
    ck_assert_int_eq(time, 300 * TICKS_PER_SECOND);
    ck_assert(overrun >= 0 && overrun <= 30 * TICKS_PER_SECOND);
    ck_assert_int_eq(duel->turns % SEATS, 0);
    ck_assert_int_eq(last_clock, CLOCK_TICKS / 2);
}
END_TEST

START_TEST(on_time_orders_decide_and_then_points)
{
    static const struct {
        int32_t filled, points; /* of the first; the second has no order, and 100 points */
        bool is_draw, is_won;
    } cases[] = {
        {1, 0, false, true}, {0, 200, false, true}, {0, 0, false, false}, {0, 100, true, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_table(OUT_OF_REACH "match.time\t10\n");
        duel->seats[first].filled = cases[i].filled;
        duel->seats[first].points = cases[i].points;
        duel->seats[second].points = 100;
        press(first, STILL, 10 * TICKS_PER_SECOND);
        shoot(1);
        ck_assert(!is_over());
        assert_contains(screen_of(second), "last round");
        shoot(2);
        ck_assert(is_over());
        ck_assert_int_eq(verdict().winner, cases[i].is_draw  ? SEAT_NEITHER
                                           : cases[i].is_won ? first
                                                             : second);
    }
}
END_TEST

START_TEST(each_screen_says_in_words_whose_turn_it_is)
{
    open_table(OUT_OF_REACH);
    assert_contains(screen_of(first), "YOUR TURN");
    assert_contains(screen_of(second), "Wait: Ada is aiming");
    assert_contains(screen_of(SEAT_NEITHER), "Ada to shoot");
    assert_contains(screen_of(SEAT_NEITHER), ">Ada");
    shoot(1);
    assert_contains(screen_of(second), "YOUR TURN");
    assert_contains(screen_of(first), ">Brian");
    const char *points = strstr(screen_of(first), "Points");
    ck_assert(points && strstr(points + 1, "Points"));
}
END_TEST

static void play_at_random(struct run *run, struct rng *rng)
{
    const struct duel *state = run->attempt.state;
    while (run_status(run) == RUN_PLAYING) {
        struct input inputs[SEATS];
        for (int seat = 0; seat < SEATS; seat++)
            inputs[seat] = random_input(rng);
        for (int held = rng_between(rng, 1, 30); held > 0; held--)
            run_step_seats(run, inputs, NULL);
        EXPECT(state->ticks <= LONGEST_TURN_TICKS, "a turn does not end");
        EXPECT(state->seats[0].filled + state->seats[1].filled == state->table.filled,
               "an order is nobody's");
        if (rng_chance(rng, 2))
            exercise_drawing(&run->attempt);
    }
    ck_assert_int_eq(state->table.play.outcome, OUTCOME_WON);
    exercise_replay(run);
}

START_TEST(random_keys_finish_every_table_and_the_replay_verifies)
{
    const char *const names[] = {COURSE_VERSUS, COURSE_ARCADE, COURSE_CLASSIC, COURSE_DAILY,
                                 COURSE_ENDLESS};
    struct layers layers = {.difficulty = DIFFICULTY_NORMAL};
    struct rng rng = {11};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct course course;
        ck_assert(course_open_shipped(&course, merge_game.for_two, names[i]));
        for (size_t level = 0; level < course.count; level++) {
            struct diagnostics diag = {0};
            struct run run;
            ck_assert(run_open(&run, &course, &layers, level, level, &diag));
            ck_assert_str_eq(diag_text(&diag), "");
            play_at_random(&run, &rng);
            run_close(&run);
        }
        course_close(&course);
    }
}
END_TEST

SUITE(merge_duo, either_seat_may_open, only_the_shooter_has_keys_and_each_keeps_a_hand,
      a_second_star_waits_in_the_hand_that_earned_it,
      a_button_that_is_down_as_the_turn_comes_does_not_shoot,
      an_order_goes_to_whoever_fills_it_and_most_of_the_goal_wins,
      a_foul_gives_the_rival_an_order_and_clears_the_line, the_clock_shoots_for_a_slow_player,
      a_player_who_has_left_loses, two_who_dawdle_end_on_time_with_equal_turns,
      on_time_orders_decide_and_then_points, each_screen_says_in_words_whose_turn_it_is,
      random_keys_finish_every_table_and_the_replay_verifies)
