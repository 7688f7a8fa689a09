/* The hash of a state of merge for two. It is frozen, as ../hash.h is. */
#ifndef RICOTTY_GAMES_MERGE_DUO_HASH_H
#define RICOTTY_GAMES_MERGE_DUO_HASH_H

#include "rules/digest.h"

void merge_duel_hash(const void *state, const void *level, struct digest *digest);

#endif
