#include "games/brawl/duo/playtest.h"

#include "games/brawl/duo/state.h"
#include "games/brawl/players/players.h"

enum { GAUGE_FALLS, GAUGE_RESCUES, GAUGE_SHARE_OF_FIRST, GAUGE_OUT };

static const struct gauge gauges[] = {
    [GAUGE_FALLS] = {"down", "times that either ran out of health", GAUGE_COUNT},
    [GAUGE_RESCUES] = {"saves", "times that one helped the other up or broke a grab", GAUGE_COUNT},
    [GAUGE_SHARE_OF_FIRST] = {"first", "the first seat's percent of the damage dealt", GAUGE_COUNT},
    [GAUGE_OUT] = {"lying", "time in which either lay waiting for help", GAUGE_SHARE},
    {0},
};

static void measure(const void *state, const void *level, const struct events *events,
                    struct reading *readings)
{
    const struct duo_seat *seats = ((const struct brawl_duo *)state)->seats;
    (void)level;
    (void)events;
    readings[GAUGE_FALLS].value = seats[0].falls + seats[1].falls;
    readings[GAUGE_RESCUES].value = seats[0].rescues + seats[1].rescues;
    readings[GAUGE_SHARE_OF_FIRST].value = fixed_scale(
        seats[0].damage_dealt, 100, int_max(1, seats[0].damage_dealt + seats[1].damage_dealt));
    readings[GAUGE_OUT].value += seats[0].out_ticks || seats[1].out_ticks;
}

const struct game_playtest brawl_duo_playtest = {brawl_players, gauges, measure,
                                                 .most_seconds = 900, .most_tries = 1};
