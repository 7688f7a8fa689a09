/* The hash of a duel. It is frozen once released, as one player's is. */
#ifndef RICOTTY_GAMES_BRICKS_DUO_HASH_H
#define RICOTTY_GAMES_BRICKS_DUO_HASH_H

#include "rules/digest.h"

void bricks_duel_hash(const void *state, const void *level, struct digest *digest);

#endif
