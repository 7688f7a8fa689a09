/* The shots that are worth a closer look. */
#ifndef RICOTTY_GAMES_MERGE_SHORTLIST_H
#define RICOTTY_GAMES_MERGE_SHORTLIST_H

#include "games/merge/judge.h"

/* Fills in at most `room` shots that end differently, the best by eye first, and returns how many.
 * `stride` is the degrees between the angles that it tries; 0 for straight shots only. */
size_t merge_shortlist(const struct merge *state, const struct merge_level *level, fixed stride,
                       struct plan *plans, size_t room);

#endif
