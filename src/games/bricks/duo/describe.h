/* What `sim` says of a duel, with the first seat at the bottom. ricotty-bricks(6) lists it. */
#ifndef RICOTTY_GAMES_BRICKS_DUO_DESCRIBE_H
#define RICOTTY_GAMES_BRICKS_DUO_DESCRIBE_H

#include "rules/report.h"

void bricks_duel_describe(const void *state, const void *level, struct report *report);

#endif
