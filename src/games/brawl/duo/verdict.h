/* How a street went for each of two heroes, and what they earned together. */
#ifndef RICOTTY_GAMES_BRAWL_DUO_VERDICT_H
#define RICOTTY_GAMES_BRAWL_DUO_VERDICT_H

#include "rules/match.h"
#include "rules/result.h"

void brawl_duo_judge(const void *state, const void *level, struct verdict *verdict);
void brawl_duo_sum_up(const void *state, const void *level, struct result *result);

#endif
