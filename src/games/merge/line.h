/* The loss line, and how long spheres have been behind it. */
#ifndef RICOTTY_GAMES_MERGE_LINE_H
#define RICOTTY_GAMES_MERGE_LINE_H

#include "games/merge/state.h"

/* Counts one tick. */
void merge_watch_line(struct merge *state, const struct merge_level *level);

/* The index of the sphere that has been there longest, or -1. */
int merge_longest_behind(const struct merge *state);

/* The ticks left before the line ends the game, or -1 if no sphere is in danger. */
int32_t merge_danger(const struct merge *state);

/* Removes every sphere whose centre is left of `x`, and returns how many. */
int merge_sweep_off(struct merge *state, fixed x, struct events *events);

#endif
