/* What `sim` says of brawl for two. */
#ifndef RICOTTY_GAMES_BRAWL_DUO_DESCRIBE_H
#define RICOTTY_GAMES_BRAWL_DUO_DESCRIBE_H

#include "rules/report.h"

void brawl_duo_describe(const void *state, const void *level, struct report *report);

#endif
