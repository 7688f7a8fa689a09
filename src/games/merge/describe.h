/* What `sim` says of a state of merge. ricotty-merge(6) lists it. */
#ifndef RICOTTY_GAMES_MERGE_DESCRIBE_H
#define RICOTTY_GAMES_MERGE_DESCRIBE_H

#include "games/merge/state.h"
#include "rules/report.h"

void merge_describe(const void *state, const void *level, struct report *report);
/* All of that but the phase. */
void merge_describe_table(const struct merge *merge, const struct merge_level *level,
                          struct report *report);

#endif
