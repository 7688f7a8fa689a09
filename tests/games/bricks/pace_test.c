/* How the course `arcade` goes for model players. */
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

SUITE(bricks_pace, arcade_levels_are_quick_never_drag_and_grow_harder_by_world,
      skill_pays_and_standing_still_does_not, the_ordinary_player_is_still_calibrated_on_classic)
