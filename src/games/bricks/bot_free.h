/* The search's moves for the free paddle: strikes at where the ball will be, from random sides. */
#ifndef RICOTTY_GAMES_BRICKS_BOT_FREE_H
#define RICOTTY_GAMES_BRICKS_BOT_FREE_H

#include "games/bricks/state.h"
#include "rules/move.h"

/* As a game's `moves`. It draws from a generator of its own, never the state's. */
size_t bricks_free_moves(const struct bricks *state, const struct bricks_level *level,
                         struct move *moves);

#endif
