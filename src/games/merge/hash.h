/* The hash of a state of merge. It is frozen: replays and saved runs hold it, so no value in
 * hash.c may be changed, moved or dropped. State that only new behaviour uses is added only
 * where that behaviour is on. To tell scripts more, see describe.h. */
#ifndef RICOTTY_GAMES_MERGE_HASH_H
#define RICOTTY_GAMES_MERGE_HASH_H

#include "rules/digest.h"

void merge_hash(const void *state, const void *level, struct digest *digest);

#endif
