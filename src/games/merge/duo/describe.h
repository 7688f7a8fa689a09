/* What `sim --players 2` says of merge. ricotty-merge(6) lists it. */
#ifndef RICOTTY_GAMES_MERGE_DUO_DESCRIBE_H
#define RICOTTY_GAMES_MERGE_DUO_DESCRIBE_H

#include "rules/report.h"

void merge_duel_describe(const void *state, const void *level, struct report *report);

#endif
