/* How the courses `arcade` and `daily` go for model players. */
#include "games/bee/generate/generate.h"
#include "run/solve.h"
#include "support.h"

#define WORLDS 5
#define WORLD_LEVELS 6
#define RUNS 20

enum { STORM };

static struct survey survey(int level, const char *player)
{
    return survey_arcade("bee", (size_t)level, player, DIFFICULTY_NORMAL);
}

struct tally {
    int32_t wins, tries, golds, storms;
};

static struct tally play_world(int world, const char *player)
{
    struct tally tally = {0};
    for (int level = world * WORLD_LEVELS + 1; level <= (world + 1) * WORLD_LEVELS; level++) {
        struct survey one = survey(level, player);
        int32_t seconds = one.ticks / TICKS_PER_SECOND;
        if (strcmp(player, "ordinary") == 0)
            EXPECT(one.wins == RUNS && seconds < 45 && (seconds >= 10 || world == 0),
                   "level %d: %d wins, in %d s", level, one.wins, seconds);
        tally.wins += one.wins;
        tally.tries += one.tries;
        tally.golds += one.golds;
        tally.storms += one.gauges[STORM] >= 100;
    }
    return tally;
}

START_TEST(dodging_wins_every_level_and_flying_blind_does_not)
{
    int32_t tries[WORLDS];
    for (int world = 0; world < WORLDS; world++) {
        struct tally ordinary = play_world(world, "ordinary");
        struct tally blind = play_world(world, "blind");
        EXPECT(ordinary.golds * 4 <= ordinary.wins && ordinary.storms > 0, "world %d", world + 1);
        EXPECT(blind.wins * 5 <= blind.tries &&
                   4 * blind.wins * ordinary.tries <= ordinary.wins * blind.tries,
               "world %d", world + 1);
        tries[world] = ordinary.tries;
        EXPECT(world == 0 || tries[world] > tries[world - 1], "world %d", world + 1);
    }
    ck_assert_int_le(tries[0], WORLD_LEVELS * RUNS * 5 / 2);
    ck_assert(tries[WORLDS - 1] >= WORLD_LEVELS * RUNS * 10 &&
              tries[WORLDS - 1] <= WORLD_LEVELS * RUNS * 15);
}
END_TEST

static struct survey survey_day(struct run *run, const char *player, int runs)
{
    struct trial trials[RUNS];
    for (int i = 0; i < runs; i++)
        trials[i] = playtest_level(run, lineup_alone(run->game, player), 1 + (uint64_t)i);
    return survey_of(run->game, trials, runs);
}

START_TEST(a_day_of_each_idea_is_proved_and_within_the_arcades_bands)
{
    enum { FIRST_DAY = 20808, DAY_RUNS = 8 };
    struct tally ordinary = {0};
    struct tally blind = {0};
    for (int day = FIRST_DAY; day < FIRST_DAY + BEE_IDEAS; day++) {
        struct buffer text = {0};
        bee_generator.write((struct recipe){PURPOSE_DAILY, (uint64_t)day, 0, RECIPE_NORMAL}, &text);
        struct table_top *top = top_open(text.bytes, NULL, 1);
        EXPECT(solve_level(&top->run, (struct solve_options){.least_ticks = 18}).is_won, "day %d",
               day);
        struct survey one = survey_day(&top->run, "ordinary", DAY_RUNS);
        int32_t seconds = one.ticks / TICKS_PER_SECOND;
        EXPECT(one.wins == DAY_RUNS && seconds >= 20 && seconds < 40, "day %d: %d wins, in %d s",
               day, one.wins, seconds);
        ordinary = (struct tally){ordinary.wins + one.wins, ordinary.tries + one.tries,
                                  ordinary.golds + one.golds, 0};
        one = survey_day(&top->run, "blind", 1);
        blind = (struct tally){.wins = blind.wins + one.wins, blind.tries + one.tries};
        top_close(top);
        buffer_free(&text);
    }
    ck_assert(ordinary.tries >= 2 * ordinary.wins && ordinary.tries <= 10 * ordinary.wins);
    ck_assert(ordinary.golds * 4 <= ordinary.wins && blind.wins * 5 <= blind.tries);
}
END_TEST

SUITE(bee_pace, dodging_wins_every_level_and_flying_blind_does_not,
      a_day_of_each_idea_is_proved_and_within_the_arcades_bands)
