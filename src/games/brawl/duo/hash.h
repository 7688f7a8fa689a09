/* The hash of a state of brawl for two. It is frozen, as ../hash.h is. */
#ifndef RICOTTY_GAMES_BRAWL_DUO_HASH_H
#define RICOTTY_GAMES_BRAWL_DUO_HASH_H

#include "rules/digest.h"

void brawl_duo_hash(const void *state, const void *level, struct digest *digest);

#endif
