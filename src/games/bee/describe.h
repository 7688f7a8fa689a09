/* What `sim` says of a state of bee. ricotty-bee(6) lists it. */
#ifndef RICOTTY_GAMES_BEE_DESCRIBE_H
#define RICOTTY_GAMES_BEE_DESCRIBE_H

#include "rules/report.h"

void bee_describe(const void *state, const void *level, struct report *report);

#endif
