/* How spheres slide and come to rest. */
#ifndef RICOTTY_GAMES_MERGE_MOTION_H
#define RICOTTY_GAMES_MERGE_MOTION_H

#include "games/merge/state.h"

/* Slides and merges them for one tick, unless the table is asleep. */
void merge_move_spheres(struct merge *state, const struct merge_level *level,
                        struct events *events);

#endif
