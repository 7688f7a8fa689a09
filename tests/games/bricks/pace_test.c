/* How the courses go for model players. */
#include "games/bricks/bricks.h"
#include "run/solve.h"
#include "support.h"

#define WORLDS 5
#define WORLD_LEVELS 6
#define LEVELS (WORLDS * WORLD_LEVELS)

enum { TAIL, WAIT, SHOW };

START_TEST(arcade_levels_are_quick_never_drag_and_grow_harder_by_world)
{
    int32_t lost[WORLDS] = {0};
    int shorter = 0;
    int longer = 0;
    ck_assert_uint_eq(arcade_of(games_all[0])->count, LEVELS);
    for (size_t level = 1; level <= LEVELS; level++) {
        struct survey survey = survey_arcade("bricks", level, "ordinary", DIFFICULTY_NORMAL);
        int32_t seconds = survey.ticks / TICKS_PER_SECOND;
        EXPECT(survey.wins >= 5 && seconds < (level == 1 ? 60 : 150) && survey.gauges[TAIL] <= 15 &&
                   survey.gauges[WAIT] <= 10 * TICKS_PER_SECOND &&
                   survey.gauges[SHOW] <= 15 * TICKS_PER_SECOND,
               "level %zu", level);
        shorter += seconds < 45;
        longer += seconds > 90;
        lost[(level - 1) / WORLD_LEVELS] += survey.lives_lost;
    }
    ck_assert(shorter < LEVELS / 2 && longer < LEVELS / 2);
    for (int world = 1; world < WORLDS; world++)
        ck_assert_int_gt(lost[world], lost[world - 1]);
}
END_TEST

START_TEST(skill_pays_and_standing_still_does_not)
{
    int64_t novice = 0;
    int64_t expert = 0;
    for (size_t level = 1; level <= LEVELS; level += 2) {
        novice += survey_arcade("bricks", level, "novice", DIFFICULTY_NORMAL).value;
        expert += survey_arcade("bricks", level, "expert", DIFFICULTY_NORMAL).value;
        ck_assert_int_le(survey_arcade("bricks", level + 1, "still", DIFFICULTY_NORMAL).wins, 6);
    }
    ck_assert_int_ge(expert * 2, novice * 3);
}
END_TEST

START_TEST(the_ordinary_player_is_still_calibrated_on_classic)
{
    static const struct {
        size_t level;
        int32_t seconds;
    } marks[] = {{1, 600}, {4, 60}, {5, 170}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        struct table_top *top = top_open("bricks", NULL, 1);
        struct trial trials[20];
        run_new_game(&top->run, marks[i].level - 1, 1);
        for (size_t seed = 0; seed < COUNT_OF(trials); seed++)
            trials[seed] =
                playtest_level(&top->run, lineup_alone(top->run.game, "ordinary"), seed + 1);
        int32_t seconds =
            survey_of(top->run.game, trials, COUNT_OF(trials)).ticks / TICKS_PER_SECOND;
        ck_assert_int_lt(int_abs(seconds - marks[i].seconds), marks[i].seconds / 4);
        top_close(top);
    }
}
END_TEST

/* For top_close(). */
static struct table_top *open_course(const struct game *game, const char *name, int32_t day)
{
    struct diagnostics diag = {0};
    struct table_top *top = calloc(1, sizeof *top);
    top->layers.difficulty = DIFFICULTY_NORMAL;
    ck_assert(course_open_shipped(&top->course, game, name));
    top->course.day = day;
    EXPECT(run_open(&top->run, &top->course, &top->layers, 0, 1, &diag), "%s", diag_text(&diag));
    diag_free(&diag);
    return top;
}

START_TEST(a_daily_is_won_and_takes_about_three_minutes)
{
    enum { FIRST_DAY = 20800, DAYS = 15, RUNS = 10 };
    int32_t ticks = 0;
    for (int32_t day = FIRST_DAY; day < FIRST_DAY + DAYS; day++) {
        struct table_top *top = open_course(&bricks_game, COURSE_DAILY, day);
        for (size_t level = 0; level < top->course.count; level++) {
            struct trial trials[RUNS];
            run_new_game(&top->run, level, 1);
            EXPECT(solve_level(&top->run, (struct solve_options){0}).is_won, "day %d", day);
            for (size_t i = 0; i < RUNS; i++)
                trials[i] =
                    playtest_level(&top->run, lineup_alone(&bricks_game, "ordinary"), i + 1);
            struct survey survey = survey_of(&bricks_game, trials, RUNS);
            EXPECT(survey.wins >= RUNS / 2 && survey.ticks < 150 * TICKS_PER_SECOND &&
                       survey.gauges[TAIL] <= 15 && survey.gauges[WAIT] <= 10 * TICKS_PER_SECOND &&
                       survey.gauges[SHOW] <= 15 * TICKS_PER_SECOND,
                   "day %d, level %zu", day, level + 1);
            ticks += survey.ticks;
        }
        top_close(top);
    }
    ck_assert_int_lt(int_abs(ticks / DAYS / TICKS_PER_SECOND - 180), 40);
}
END_TEST

struct series {
    int32_t contests, wins /* of the first seat */, seconds /* the mean */;
};

static struct series play_versus(const char *first, const char *second)
{
    enum { RUNS = 10 };
    const struct game *game = bricks_game.for_two;
    struct table_top *top = open_course(game, COURSE_VERSUS, 0);
    struct lineup lineup = {{pilot_find_player(game, first), pilot_find_player(game, second)}};
    struct series series = {.contests = (int32_t)top->course.count * RUNS};
    for (int32_t i = 0; i < series.contests; i++) {
        run_new_game(&top->run, (size_t)(i / RUNS), 1);
        struct trial trial = playtest_level(&top->run, lineup, (uint64_t)i + 1);
        series.wins += trial.winner == 0;
        series.seconds += (int32_t)trial.ticks / TICKS_PER_SECOND;
    }
    series.seconds /= series.contests;
    top_close(top);
    return series;
}

START_TEST(a_duel_is_even_between_equals_and_goes_to_the_stronger)
{
    struct series even = play_versus("ordinary", "ordinary");
    ck_assert(even.seconds >= 90 && even.seconds <= 180);
    ck_assert_int_lt(int_abs(2 * even.wins - even.contests), even.contests / 3);
    ck_assert_int_gt(play_versus("ordinary", "novice").wins, even.contests * 2 / 3);
    ck_assert_int_lt(play_versus("ordinary", "expert").wins, even.contests / 3);
    ck_assert_int_lt(play_versus("sweep", "novice").wins, even.contests / 10);
}
END_TEST

SUITE(bricks_pace, a_daily_is_won_and_takes_about_three_minutes,
      a_duel_is_even_between_equals_and_goes_to_the_stronger,
      arcade_levels_are_quick_never_drag_and_grow_harder_by_world,
      skill_pays_and_standing_still_does_not, the_ordinary_player_is_still_calibrated_on_classic)
