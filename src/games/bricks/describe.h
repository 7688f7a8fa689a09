/* What `sim` says of a state of bricks. ricotty-bricks(6) lists it. */
#ifndef RICOTTY_GAMES_BRICKS_DESCRIBE_H
#define RICOTTY_GAMES_BRICKS_DESCRIBE_H

#include "rules/report.h"

void bricks_describe(const void *state, const void *level, struct report *report);

#endif
