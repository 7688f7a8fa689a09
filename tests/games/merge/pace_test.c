/* How the shipped courses go for model players. */
#include <stdio.h>

#include "games/merge/generate/ideas.h"
#include "games/merge/merge.h"
#include "games/merge/state.h"
#include "run/search.h"
#include "support.h"

#define TABLES 24
#define WORLD_TABLES 6
#define ENDLESS (TABLES + 1)
#define VERSUS_TABLES 6
#define RUNS 20
#define FIRST_DAY (1500 * MERGE_IDEAS) /* a round of every idea starts there */

enum { SHOTS, MISSES, TIER };

static struct survey survey(size_t table, const char *player)
{
    return survey_arcade("merge", table, player, DIFFICULTY_NORMAL);
}

static bool is_puzzle(size_t table)
{
    struct source file = arcade_of(game_find(games_all, "merge"))->levels[table - 1];
    return strstr(file.bytes, "\nqueue\t") != NULL;
}

START_TEST(lazy_shots_do_not_win)
{
    for (size_t table = 2; table <= TABLES; table++) {
        int32_t most = table <= 3 ? RUNS : is_puzzle(table) ? RUNS / 10 : RUNS / 5;
        EXPECT(survey(table, "hold").wins == 0 && survey(table, "random").wins <= most &&
                   survey(table, "spray").wins <= most,
               "table %zu", table);
    }
}
END_TEST

START_TEST(shooting_at_what_is_in_sight_wins_the_first_world_and_no_later_puzzle)
{
    int32_t first_wins = 0;
    int puzzles = 0;
    for (size_t table = 1; table <= TABLES; table++) {
        puzzles += is_puzzle(table);
        if (table <= WORLD_TABLES)
            first_wins += survey(table, "greedy").wins;
        else if (is_puzzle(table))
            EXPECT(survey(table, "greedy").wins == 0, "table %zu", table);
    }
    ck_assert_int_gt(first_wins, WORLD_TABLES * RUNS / 2);
    ck_assert_int_eq(puzzles, TABLES / 2);
}
END_TEST

START_TEST(goal_tables_take_minutes_and_grow_harder)
{
    int32_t wins[TABLES / WORLD_TABLES] = {0};
    int32_t runs = WORLD_TABLES / 2 * RUNS;
    for (size_t table = 1; table <= TABLES; table++) {
        if (is_puzzle(table))
            continue;
        struct survey ordinary = survey(table, "ordinary");
        int32_t seconds = ordinary.ticks / TICKS_PER_SECOND;
        EXPECT(seconds >= 60 && seconds <= 240, "table %zu takes %d s", table, seconds);
        wins[(table - 1) / WORLD_TABLES] += ordinary.wins;
    }
    ck_assert_int_ge(wins[0] * 100, runs * 80);
    ck_assert(wins[3] * 100 >= runs * 30 && wins[3] * 100 <= runs * 60);
}
END_TEST

START_TEST(the_endless_table_pays_for_aim_and_reaches_large_tiers)
{
    struct survey ordinary = survey(ENDLESS, "ordinary");
    int32_t random = survey(ENDLESS, "random").value;
    int32_t minutes = ordinary.ticks / TICKS_PER_SECOND / 60;
    ck_assert_int_ge(survey(ENDLESS, "greedy").value * 2, random * 5);
    ck_assert_int_ge(ordinary.value, random * 4);
    ck_assert(minutes >= 5 && minutes < 15 && ordinary.gauges[TIER] >= 10);
}
END_TEST

/* A few runs at each of a course's first levels, taken together. Each of a daily's is a day. */
static struct survey survey_course(const struct game *game, const char *name, int levels, int runs,
                                   struct lineup lineup)
{
    struct trial *trials = calloc((size_t)levels * (size_t)runs, sizeof *trials);
    struct layers layers = {.difficulty = DIFFICULTY_NORMAL};
    struct diagnostics diag = {0};
    struct course course;
    ck_assert(course_open_shipped(&course, game, name));
    for (int level = 0; level < levels; level++) {
        struct run run;
        course.day = FIRST_DAY + level;
        ck_assert(run_open(&run, &course, &layers, (size_t)level % course.count, 1, &diag));
        for (int i = level * runs; i < (level + 1) * runs; i++)
            trials[i] = playtest_level(&run, lineup, (uint64_t)i);
        run_close(&run);
    }
    ck_assert_str_eq(diag_text(&diag), "");
    struct survey survey = survey_of(game, trials, levels * runs);
    course_close(&course);
    free(trials);
    return survey;
}

static struct survey survey_days(const char *player)
{
    return survey_course(&merge_game, COURSE_DAILY, MERGE_IDEAS, 3,
                         lineup_alone(&merge_game, player));
}

START_TEST(a_daily_takes_about_three_minutes_and_some_care)
{
    struct survey ordinary = survey_days("ordinary");
    int32_t seconds = ordinary.ticks / TICKS_PER_SECOND;
    EXPECT(seconds >= 150 && seconds <= 210, "%d s", seconds);
    EXPECT(ordinary.wins * 100 >= ordinary.runs * 50 && ordinary.wins * 100 <= ordinary.runs * 85,
           "%d wins", ordinary.wins);
    EXPECT(ordinary.golds > 0 && ordinary.golds * 3 < ordinary.wins, "%d golds", ordinary.golds);
    ck_assert_int_eq(survey_days("hold").wins, 0);
    ck_assert_int_le(survey_days("random").wins, ordinary.runs / 10);
}
END_TEST

static struct survey survey_versus(const char *first, const char *second)
{
    const struct game *game = merge_game.for_two;
    return survey_course(
        game, COURSE_VERSUS, VERSUS_TABLES, 8,
        (struct lineup){{pilot_find_player(game, first), pilot_find_player(game, second)}});
}

START_TEST(a_contest_of_equals_takes_minutes_and_either_may_win)
{
    struct survey even = survey_versus("ordinary", "ordinary");
    int32_t seconds = even.ticks / TICKS_PER_SECOND;
    EXPECT(seconds >= 170 && seconds <= 300, "%d s", seconds);
    for (int seat = 0; seat < SEATS; seat++)
        ck_assert_int_ge(even.seat_wins[seat] * 3, even.runs);
}
END_TEST

START_TEST(each_strength_beats_the_one_below_from_either_seat)
{
    const char *const ladder[] = {"random", "novice", "ordinary", "expert"};
    for (size_t i = 1; i < COUNT_OF(ladder); i++) {
        size_t seat = i % SEATS; /* of the stronger */
        struct survey match = survey_versus(ladder[i - seat], ladder[i - 1 + seat]);
        EXPECT(match.seat_wins[seat] * 3 >= match.runs * 2, "%s wins %d", ladder[i],
               match.seat_wins[seat]);
    }
}
END_TEST

START_TEST(the_bot_lasts_three_times_as_long_as_random_shooting)
{
    enum { GAMES = 5, TICKS_A_SHOT = 90 };
    struct table_top *top = top_open("merge", NULL, 1);
    uint32_t mean = 0;
    for (uint64_t seed = 1; seed <= GAMES; seed++)
        mean += playtest_level(&top->run, lineup_alone(&merge_game, "random"), seed).ticks / GAMES;
    top_close(top);

    top = top_open("merge", NULL, 1);
    struct search search;
    search_open(&search, &top->run.attempt);
    search.plays_on = true;
    search_work(&search, 50000);
    while (run_status(&top->run) == RUN_PLAYING && run_play(&top->run)->tick < 3 * mean) {
        search_work(&search, run_play(&top->run)->tick % 8 ? 0 : 1);
        top_step(top, search_next_input(&search), 1);
    }
    const struct merge *state = top->run.attempt.state;
    printf("merge: random shooting lasts %u s; the bot is at %u s and %d shots\n", mean / 60,
           state->play.tick / 60, state->shots);
    fflush(stdout);
    ck_assert_int_eq(state->play.outcome, OUTCOME_PLAYING);
    ck_assert_int_gt(state->shots, (int)(2 * mean / TICKS_A_SHOT));
    search_close(&search);
    top_close(top);
}
END_TEST

SUITE(merge_pace, the_bot_lasts_three_times_as_long_as_random_shooting, lazy_shots_do_not_win,
      shooting_at_what_is_in_sight_wins_the_first_world_and_no_later_puzzle,
      goal_tables_take_minutes_and_grow_harder,
      the_endless_table_pays_for_aim_and_reaches_large_tiers,
      a_daily_takes_about_three_minutes_and_some_care,
      a_contest_of_equals_takes_minutes_and_either_may_win,
      each_strength_beats_the_one_below_from_either_seat)
