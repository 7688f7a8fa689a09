/* How the course `arcade` goes for model players. */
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

SUITE(bee_pace, dodging_wins_every_level_and_flying_blind_does_not)
