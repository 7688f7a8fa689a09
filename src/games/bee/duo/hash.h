/* The hash of a race. It is frozen once it is released, as ../hash.h is. */
#ifndef RICOTTY_GAMES_BEE_DUO_HASH_H
#define RICOTTY_GAMES_BEE_DUO_HASH_H

#include "rules/digest.h"

void bee_race_hash(const void *state, const void *level, struct digest *digest);

#endif
