/* Who has won a race, and how. */
#ifndef RICOTTY_GAMES_BEE_DUO_VERDICT_H
#define RICOTTY_GAMES_BEE_DUO_VERDICT_H

#include "rules/match.h"

void bee_race_judge(const void *state, const void *level, struct verdict *verdict);

#endif
