/* When a table for two is over, and who has won it. */
#ifndef RICOTTY_GAMES_MERGE_DUO_VERDICT_H
#define RICOTTY_GAMES_MERGE_DUO_VERDICT_H

#include "games/merge/duo/state.h"

/* Asked between turns. */
bool merge_duel_is_decided(const struct duel *duel, const struct duel_level *level);

void merge_duel_judge(const void *state, const void *level, struct verdict *verdict);

#endif
