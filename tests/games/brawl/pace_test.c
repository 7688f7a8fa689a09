/* How the course `arcade` goes for model players. */
#include "support.h"

#define STREETS 6
#define RUNS 20
#define MOST_TICKS (900 * TICKS_PER_SECOND)

enum { COMBO, BOSS, EDGE };

static const char *const heroes[] = {"ash", "jin", "bruna"};
static const char *const lazy_players[] = {"mash", "kick", "grab", "special", "ram"};

/* How many runs get past that street. */
static int count_passes(const char *player, const char *hero, enum difficulty difficulty,
                        size_t street)
{
    struct diagnostics diag = {0};
    struct layers layers = {.difficulty = difficulty};
    struct run run;
    int count = 0;
    layers.files[LAYER_TUNING] =
        source_copy(source_of("hero.ini", text_format("[hero]\nid = %s\n", hero).text));
    ck_assert(run_open(&run, arcade_of(game_find(games_all, "brawl")), &layers, 0, 1, &diag));
    for (uint64_t seed = 1; seed <= RUNS; seed++)
        count += playtest_course(&run, lineup_alone(run.game, player), seed) >= street;
    run_close(&run);
    source_free(&layers.files[LAYER_TUNING]);
    return count;
}

START_TEST(no_one_trick_gets_past_the_third_street)
{

    for (size_t i = 0; i < COUNT_OF(lazy_players) * COUNT_OF(heroes); i++)
        EXPECT(count_passes(lazy_players[i / 3], heroes[i % 3], DIFFICULTY_NORMAL, 3) == 0,
               "%s as %s", lazy_players[i / 3], heroes[i % 3]);
}
END_TEST

START_TEST(a_reader_clears_the_course_about_half_the_time_and_difficulty_matters)
{
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        int normal = count_passes("ordinary", heroes[i], DIFFICULTY_NORMAL, STREETS);
        EXPECT(normal * 100 >= RUNS * 40 && normal * 100 <= RUNS * 70, "%s: %d", heroes[i], normal);
        ck_assert_int_ge(count_passes("ordinary", heroes[i], DIFFICULTY_EASY, STREETS) * 100,
                         RUNS * 90);
        ck_assert_int_lt(count_passes("ordinary", heroes[i], DIFFICULTY_HARD, STREETS) * 100,
                         RUNS * 20);
    }
}
END_TEST

START_TEST(skill_shows_in_the_score_and_bosses_stay_in_view)
{
    int32_t ordinary_score = 0;
    int32_t expert_score = 0;
    int32_t ticks = 0;
    for (size_t street = 1; street <= STREETS; street++) {
        struct survey ordinary = survey_arcade("brawl", street, "ordinary", DIFFICULTY_NORMAL);
        ck_assert(street > 1 || ordinary.wins == RUNS);
        ck_assert_int_lt(ordinary.gauges[EDGE] * 20, ordinary.gauges[BOSS]);
        ticks += ordinary.ticks;
        ordinary_score += ordinary.value;
        expert_score += survey_arcade("brawl", street, "expert", DIFFICULTY_NORMAL).value;
    }
    ck_assert_int_ge(expert_score * 2, ordinary_score * 3);
    ck_assert(ticks >= 20 * 60 * TICKS_PER_SECOND && ticks <= 30 * 60 * TICKS_PER_SECOND);
}
END_TEST

static struct course open_course(const struct game *game, const char *name)
{
    struct course course;
    ck_assert(course_open_shipped(&course, game, name));
    return course;
}

/* Of one run on each of twelve days in a row, which have every idea. */
static struct survey survey_days(const char *player)
{
    enum { DAYS = 12, FIRST_DAY = 1735 * DAYS };
    struct trial trials[DAYS];
    struct course course = open_course(game_find(games_all, "brawl"), COURSE_DAILY);
    for (int i = 0; i < DAYS; i++) {
        struct diagnostics diag = {0};
        struct run run;
        course.day = FIRST_DAY + i;
        ck_assert(run_open(&run, &course, &(struct layers){0}, 0, 1, &diag));
        trials[i] = playtest_level(&run, lineup_alone(run.game, player), 1);
        run_close(&run);
    }
    struct survey survey = survey_of(course.game, trials, DAYS);
    course_close(&course);
    return survey;
}

START_TEST(the_daily_takes_a_reader_three_minutes_and_stops_one_trick)
{
    struct survey ordinary = survey_days("ordinary");
    ck_assert_int_ge(ordinary.wins * 4, ordinary.runs * 3);
    ck_assert(ordinary.ticks >= 150 * TICKS_PER_SECOND && ordinary.ticks <= 210 * TICKS_PER_SECOND);
    ck_assert_int_le(ordinary.golds * 4, ordinary.runs);
    ck_assert_int_ge(survey_days("expert").value * 2, ordinary.value * 3);
    for (size_t i = 0; i < COUNT_OF(lazy_players); i++)
        ck_assert_int_le(survey_days(lazy_players[i]).wins, 1);
}
END_TEST

/* The mean of a few runs, each of which must be lost. */
static int32_t seconds_survived(const char *player)
{
    enum { SEEDS = 6 };
    struct course course = open_course(game_find(games_all, "brawl"), COURSE_ENDLESS);
    struct layers layers = {.difficulty = DIFFICULTY_NORMAL};
    uint32_t ticks = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct diagnostics diag = {0};
        struct run run;
        ck_assert(run_open(&run, &course, &layers, 0, seed, &diag));
        do {
            struct pilot *pilot =
                pilot_new(run.game, pilot_find_player(run.game, player), 0, seed, 0);
            while (run_status(&run) == RUN_PLAYING && run_play(&run)->tick < MOST_TICKS)
                run_step(&run, pilot_next(pilot, run.attempt.state, run.level->layout), NULL);
            ticks += run_play(&run)->tick;
            pilot_free(pilot);
        } while (run_status(&run) == RUN_LEVEL_WON && run_next_level(&run));
        ck_assert_int_eq(run_status(&run), RUN_GAME_OVER);
        run_close(&run);
    }
    course_close(&course);
    return (int32_t)(ticks / SEEDS / TICKS_PER_SECOND);
}

START_TEST(survival_lasts_a_reader_some_minutes_and_ends_even_an_expert)
{
    int32_t ordinary = seconds_survived("ordinary");
    EXPECT(ordinary >= 6 * 60 && ordinary <= 12 * 60, "%d s", ordinary);
    ck_assert_int_gt(seconds_survived("expert"), ordinary * 3 / 2);
    ck_assert_int_lt(seconds_survived("mash"), ordinary / 2);
}
END_TEST

/* How many runs for two get past that street. */
static int count_passes_of_two(const char *first, const char *second, size_t street)
{
    struct diagnostics diag = {0};
    struct layers layers = {.difficulty = DIFFICULTY_NORMAL};
    struct course course = open_course(game_find(games_all, "brawl")->for_two, "arcade");
    struct lineup lineup = {
        {pilot_find_player(course.game, first), pilot_find_player(course.game, second)}};
    struct run run;
    int count = 0;
    ck_assert(run_open(&run, &course, &layers, 0, 1, &diag));
    for (uint64_t seed = 1; seed <= RUNS; seed++)
        count += playtest_course(&run, lineup, seed) >= street;
    run_close(&run);
    course_close(&course);
    return count;
}

START_TEST(two_are_still_challenged_and_a_better_partner_helps)
{
    int ordinary = count_passes_of_two("ordinary", "ordinary", STREETS);
    EXPECT(ordinary * 100 >= RUNS * 40 && ordinary * 100 <= RUNS * 70, "%d", ordinary);
    ck_assert_int_lt(count_passes_of_two("ordinary", "novice", STREETS), ordinary);
    ck_assert_int_gt(count_passes_of_two("ordinary", "expert", STREETS), ordinary);
    for (size_t i = 0; i < COUNT_OF(lazy_players); i++)
        ck_assert_int_eq(count_passes_of_two(lazy_players[i], lazy_players[i], 3), 0);
}
END_TEST

SUITE(brawl_pace, two_are_still_challenged_and_a_better_partner_helps,
      no_one_trick_gets_past_the_third_street,
      a_reader_clears_the_course_about_half_the_time_and_difficulty_matters,
      skill_shows_in_the_score_and_bosses_stay_in_view,
      the_daily_takes_a_reader_three_minutes_and_stops_one_trick,
      survival_lasts_a_reader_some_minutes_and_ends_even_an_expert)
