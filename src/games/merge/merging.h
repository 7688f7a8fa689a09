/* How two spheres of one tier become one of the next. */
#ifndef RICOTTY_GAMES_MERGE_MERGING_H
#define RICOTTY_GAMES_MERGE_MERGING_H

#include "games/merge/state.h"

/* Merges every pair that can, among the contacts of this tick's step, and pays for them. */
void merge_join_touching(struct merge *state, const struct merge_level *level,
                         const struct disc_workspace *work, struct events *events);

/* One tick of the new spheres' wait. */
void merge_end_waits(struct merge *state);

#endif
