/* The state of a race. Each racer flies in a world of its own, with its own missiles, keys and
 * pollen, so the two seats are exactly alike. They meet only in the slipstream. */
#ifndef RICOTTY_GAMES_BEE_DUO_STATE_H
#define RICOTTY_GAMES_BEE_DUO_STATE_H

#include "games/bee/state.h"

struct racer {
    struct bee bee; /* its tuning is the race's, with no upgrades and the speed of the moment */
    bool is_home;
    bool has_just_crashed;
    bool is_towed;      /* by the rival's slipstream */
    int32_t dash_ticks; /* that are left */
    int32_t crashes;
    int64_t way_left; /* see bee_way_left(); 0 once it is home */
    struct vec gaze;  /* the middle of its half of a shared screen; no rule reads it */
};

struct bee_race {
    struct play play;
    struct bee_tuning tuning;
    int64_t whole_way;
    struct racer racers[SEATS];
};

/* The seat with less of the way left, or SEAT_NEITHER. */
static inline int race_leader(const struct bee_race *race)
{
    return seat_ahead(race->racers[1].way_left - race->racers[0].way_left);
}

/* How much of the way a seat has behind it, from 0 to `whole`, which only the flower gives. */
static inline int32_t race_progress(const struct bee_race *race, int seat, int32_t whole)
{
    int64_t done = race->whole_way - race->racers[seat].way_left;
    return done > 0 ? (int32_t)(done * whole / race->whole_way) : 0;
}

static inline int32_t race_ticks_left(const struct bee_race *race)
{
    return int_max(0, fixed_to_ticks(race->tuning.race.limit) - (int32_t)race->play.tick);
}

#endif
