/* Changing and removing bricks, with their points, letters and events but none of their effects. */
#ifndef RICOTTY_GAMES_BRICKS_BRICK_H
#define RICOTTY_GAMES_BRICKS_BRICK_H

#include "games/bricks/state.h"

/* Turns a brick into `to`, or 0 for nothing, and pays `points` times the multiplier. */
void bricks_change_brick(const struct turn *turn, struct tile tile, uint8_t to, int32_t points);

/* Removes a brick whole, for all of its points. */
void bricks_destroy_brick(const struct turn *turn, struct tile tile);

/* Removes all that the level requires, for no points. */
void bricks_destroy_all(const struct turn *turn);

#endif
