/* When a duel is over, and who has won it. */
#ifndef RICOTTY_GAMES_BRICKS_DUO_VERDICT_H
#define RICOTTY_GAMES_BRICKS_DUO_VERDICT_H

#include "games/bricks/duo/state.h"

bool bricks_duel_is_decided(const struct bricks_duel *duel);
/* As a match's `judge`. */
void bricks_duel_judge(const void *state, const void *level, struct verdict *verdict);

#endif
