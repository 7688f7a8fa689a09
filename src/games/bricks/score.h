/* Points, and the extra lives that they buy. */
#ifndef RICOTTY_GAMES_BRICKS_SCORE_H
#define RICOTTY_GAMES_BRICKS_SCORE_H

#include "games/bricks/state.h"

/* Does nothing at `lives.most`. */
void bricks_add_life(const struct turn *turn);

/* Returns the points really given. */
int32_t bricks_add_score(const struct turn *turn, int32_t points);

#endif
