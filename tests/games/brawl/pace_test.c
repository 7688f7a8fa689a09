/* How the course `arcade` goes for model players. */
#include "support.h"

#define STREETS 6
#define RUNS 20

enum { COMBO, BOSS, EDGE };

static const char *const heroes[] = {"ash", "jin", "bruna"};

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
    static const char *const players[] = {"mash", "kick", "grab", "special", "ram"};
    for (size_t i = 0; i < COUNT_OF(players) * COUNT_OF(heroes); i++)
        EXPECT(count_passes(players[i / 3], heroes[i % 3], DIFFICULTY_NORMAL, 3) == 0, "%s as %s",
               players[i / 3], heroes[i % 3]);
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

SUITE(brawl_pace, no_one_trick_gets_past_the_third_street,
      a_reader_clears_the_course_about_half_the_time_and_difficulty_matters,
      skill_shows_in_the_score_and_bosses_stay_in_view)
