/* What `sim` says of a state of brawl. ricotty-brawl(6) lists it. */
#ifndef RICOTTY_GAMES_BRAWL_DESCRIBE_H
#define RICOTTY_GAMES_BRAWL_DESCRIBE_H

#include "rules/report.h"

void brawl_describe(const void *state, const void *level, struct report *report);

#endif
