/* What the search may try in merge, and how it judges a table: the hooks of `struct game`. */
#ifndef RICOTTY_GAMES_MERGE_BOT_H
#define RICOTTY_GAMES_MERGE_BOT_H

#include "rules/move.h"

size_t merge_moves(const void *state, const void *level, struct move *moves);
struct rating merge_rate(const void *state, const void *level);

#endif
