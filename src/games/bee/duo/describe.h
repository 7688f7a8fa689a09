/* What `sim` says of a race. Each racer is followed by the objects of its world. */
#ifndef RICOTTY_GAMES_BEE_DUO_DESCRIBE_H
#define RICOTTY_GAMES_BEE_DUO_DESCRIBE_H

#include "rules/report.h"

void bee_race_describe(const void *state, const void *level, struct report *report);

#endif
