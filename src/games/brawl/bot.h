/* What the search may try in brawl, and how it judges a fight: the hooks of `struct game`. */
#ifndef RICOTTY_GAMES_BRAWL_BOT_H
#define RICOTTY_GAMES_BRAWL_BOT_H

#include "rules/move.h"

size_t brawl_moves(const void *state, const void *level, struct move *moves);
struct rating brawl_rate(const void *state, const void *level);

#endif
