#include "games/bee/duo/players.h"

#include "games/bee/duo/state.h"
#include "games/bee/players.h"
#include "games/bee/tour.h"

#define DITHER_TICKS 15

/* Without these all would fly one line at one speed, and only crashes would tell them apart. */
static const struct habit {
    int32_t detour; /* the tiles that it goes out of its way for a dash */
    int32_t dither; /* the percent of its keys that it stops to think instead */
} habits[] = {
    [SKILL_NOVICE] = {0, 16},
    [SKILL_ORDINARY] = {2, 6},
    [SKILL_EXPERT] = {6, 0},
    [SKILL_BLIND] = {0, 0},
};

static uint32_t find_spurned(const struct bee *bee, const struct bee_level *level, int32_t tiles)
{
    int stop = bee_next_stop(level, TOUR_DIRECT, bee->taken);
    int64_t allowed = bee_route_cost(level, stop, bee->place) + (int64_t)tiles * BEE_STRAIGHT_COST;
    uint32_t spurned = 0;
    for (int i = 0; i < level->pickup_count; i++)
        if (level->pollen >> i & 1U &&
            bee_route_cost(level, i, bee->place) +
                    bee_route_cost(level, stop, level->pickups[i].place) >
                allowed)
            spurned |= 1U << i;
    return spurned;
}

static struct move decide(struct mind *mind, const struct glimpse *glimpse)
{
    const struct bee *bee = &((const struct bee_race *)glimpse->seen)->racers[glimpse->seat].bee;
    const struct habit *habit = &habits[mind->player->trait];
    if (mind_chances(mind, habit->dither))
        return move_of(0, 0, 0, DITHER_TICKS);
    struct glimpse own = *glimpse;
    struct input flown[PLAYER_MOST_LATE_TICKS] = {0};
    /* It knows that its keys do nothing while it is dazed. */
    for (int32_t tick = bee->recovery.daze_ticks; tick < glimpse->late_ticks; tick++)
        flown[tick] = glimpse->since[tick];
    own.seen = bee;
    own.since = flown;
    uint32_t spurned = find_spurned(bee, glimpse->level, habit->detour);
    return bee_decide(mind, &own, (struct errand){TOUR_WITH_POLLEN, spurned});
}

static const struct player players[] = {
    {"novice", "sees 400 ms late and heeds three missiles", 24, SKILL_NOVICE, decide},
    {"ordinary", "dodges what it saw 300 ms ago", 18, SKILL_ORDINARY, decide},
    {"expert", "sees 200 ms late and takes any pollen that pays", 12, SKILL_EXPERT, decide},
    {"blind", "knows the walls, and never looks at a missile or a beam", 18, SKILL_BLIND, decide},
    {0},
};

enum { GAUGE_CRASHES, GAUGE_CLOSE, GAUGE_MARGIN };

static const struct gauge gauges[] = {
    [GAUGE_CRASHES] = {"crashes", "of both bees", GAUGE_COUNT},
    [GAUGE_CLOSE] = {"close", "the time that they are within 10 tiles of each other", GAUGE_SHARE},
    [GAUGE_MARGIN] = {"margin", "the percent of the way between them at the end", GAUGE_COUNT},
    {0},
};

static void measure(const void *state, const void *level, const struct events *events,
                    struct reading *readings)
{
    const struct bee_race *race = state;
    const struct racer *racers = race->racers;
    (void)level, (void)events;
    readings[GAUGE_CRASHES].value = racers[0].crashes + racers[1].crashes;
    readings[GAUGE_CLOSE].value +=
        vec_is_within(racers[0].bee.place, racers[1].bee.place, FIXED(10));
    readings[GAUGE_MARGIN].value =
        int_abs(race_progress(race, 0, 100) - race_progress(race, 1, 100));
}

/* A race ends by its own clock before anyone gives up. */
const struct game_playtest bee_race_playtest = {players, gauges, measure, .most_seconds = 200,
                                                .most_tries = 1};
