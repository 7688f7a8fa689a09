/*
 * Maps of how far each tile is from a goal or a pickup. Of all this, only the bounds matter to the
 * rules.
 */
#ifndef RICOTTY_GAMES_BEE_ROUTE_H
#define RICOTTY_GAMES_BEE_ROUTE_H

#include "games/bee/state.h"

/* Of a step to the next plain tile. */
#define BEE_STRAIGHT_COST 10
#define BEE_DIAGONAL_COST 14

/* A stop is a pickup's index, or this. */
#define BEE_STOP_GOAL BEE_MOST_PICKUPS

/* Places must be within the grid. */
int bee_index_of(const struct bee_level *level, struct vec place);

/* Fills in the cost of each tile from the start, through the doors that those pickups open;
 * UINT32_MAX where there is no way. */
void bee_flood(const struct bee_level *level, uint32_t taken, uint32_t *costs);
/* For these two, `from_start` is the flood with every door open. */
void bee_find_bounds(struct bee_level *level, const uint32_t *from_start);
void bee_fill_map(struct bee_level *level, int stop, uint32_t taken, const uint32_t *from_start);

/* The cost of the way to a stop, by its map. */
uint32_t bee_tile_cost(const struct bee_level *level, int stop, struct tile tile);
int64_t bee_route_cost(const struct bee_level *level, int stop, struct vec place);

#endif
