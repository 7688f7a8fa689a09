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

extern const struct event_kind bricks_brick_hit, bricks_brick_destroyed;

/* Makes whatever is on the tile go after that many ticks, from 1, unless it is to go sooner. */
void bricks_light_fuse(struct bricks *state, struct tile tile, int32_t ticks);

#endif
