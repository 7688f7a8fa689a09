/* Pollen and keys, and the doors that keys open. */
#ifndef RICOTTY_GAMES_BEE_PICKUPS_H
#define RICOTTY_GAMES_BEE_PICKUPS_H

#include "games/bee/state.h"

/* Takes whatever the bee has come near to. */
void bee_gather(struct bee *state, const struct bee_level *level, struct events *events);
/* Takes one, and announces what that opens. */
void bee_take(struct bee *state, const struct bee_level *level, int index, struct events *events);

/* How many of a set of pickups there are. */
int bee_count_pickups(uint32_t pickups);

/* Generous, since keys cannot stop the bee on one tile. */
#define BEE_PICKUP_REACH FIXED_TENTHS(12)

#endif
