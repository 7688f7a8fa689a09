/* How far each tile is from a goal. Of all this, only the bounds matter to the rules. */
#ifndef RICOTTY_GAMES_BEE_ROUTE_H
#define RICOTTY_GAMES_BEE_ROUTE_H

#include "games/bee/state.h"

/* Of a step to the next plain tile. */
#define BEE_STRAIGHT_COST 10
#define BEE_DIAGONAL_COST 14

/* Fills in the level's bounds and costs. Returns whether a goal can be reached without passing a
 * wall. */
bool bee_find_routes(struct bee_level *level);

/* The cost of the way to a goal from a place within the grid. */
int64_t bee_route_cost(const struct bee_level *level, struct vec place);

#endif
