/* The hash of a state of bee. It is frozen: replays and saved runs hold it, so no value in
 * hash.c may be changed, moved or dropped. State that only new behaviour uses is added only
 * where that behaviour is on. To tell scripts more, see describe.h. */
#ifndef RICOTTY_GAMES_BEE_HASH_H
#define RICOTTY_GAMES_BEE_HASH_H

#include "games/bee/state.h"

void bee_hash(const void *state, const void *level, struct digest *digest);
/* What a flight that goes on after a crash adds. */
void bee_hash_recovery(const struct bee *bee, struct digest *digest);

#endif
