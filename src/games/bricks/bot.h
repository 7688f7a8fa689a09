/* What the search may try in bricks, and how it judges a state: the hooks of `struct game`. */
#ifndef RICOTTY_GAMES_BRICKS_BOT_H
#define RICOTTY_GAMES_BRICKS_BOT_H

#include "rules/move.h"

size_t bricks_moves(const void *state, const void *level, struct move *moves);
struct rating bricks_rate(const void *state, const void *level);

#endif
