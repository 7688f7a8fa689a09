/* What the search may try in bee, and how it judges a flight: the hooks of `struct game`. */
#ifndef RICOTTY_GAMES_BEE_BOT_H
#define RICOTTY_GAMES_BEE_BOT_H

#include "rules/move.h"

size_t bee_moves(const void *state, const void *level, struct move *moves);
struct rating bee_rate(const void *state, const void *level);

#endif
