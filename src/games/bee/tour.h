/*
 * The way through a whole level, from stop to stop: for the bot, the model players and the ghosts.
 */
#ifndef RICOTTY_GAMES_BEE_TOUR_H
#define RICOTTY_GAMES_BEE_TOUR_H

#include "games/bee/route.h"

/* What can be reached without passing a wall. */
struct reach {
    uint32_t pickups;
    bool goal;
};

/* Fills in the level's bounds, maps and tours. */
struct reach bee_plan_tours(struct bee_level *level);

/* Within this of the queen's tile, the bee is in her arena. */
#define BEE_ARENA_COST (24 * BEE_STRAIGHT_COST)

/* The first stop of that tour that is not in the set `taken`; at last BEE_STOP_GOAL. */
int bee_next_stop(const struct bee_level *level, enum tour_kind kind, uint32_t taken);

/* The cost of the rest of the direct tour. A fight with the queen counts as a long way. */
int64_t bee_way_left(const struct bee_level *level, struct vec place, uint32_t taken,
                     fixed queen_left);
/* The share of her health that the queen has. */
fixed bee_queen_left(const struct bee *state);

/* For `locate` and `plot` of the game's table. */
struct spot bee_locate(const void *state, const void *level);
void bee_plot(const void *level, enum medal medal, struct spot *spots, size_t count);

#endif
