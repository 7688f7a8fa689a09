/* What `sim` and the card at the end say of brawl for two. */
#ifndef RICOTTY_GAMES_BRAWL_DUO_DESCRIBE_H
#define RICOTTY_GAMES_BRAWL_DUO_DESCRIBE_H

#include "rules/match.h"
#include "rules/report.h"
#include "rules/result.h"

void brawl_duo_describe(const void *state, const void *level, struct report *report);
void brawl_duo_judge(const void *state, const void *level, struct verdict *verdict);
void brawl_duo_sum_up(const void *state, const void *level, struct result *result);

#endif
