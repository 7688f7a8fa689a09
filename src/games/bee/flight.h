/* How the bee is steered, and flies among walls, traps and beams. */
#ifndef RICOTTY_GAMES_BEE_FLIGHT_H
#define RICOTTY_GAMES_BEE_FLIGHT_H

#include "games/bee/state.h"

/* Sets its velocity and heading from the keys or the pointer. */
void bee_steer(struct bee *state, struct input input);

/* One tick, which ends early if it meets its fate or a goal. Returns whether it touched an open
 * goal. */
bool bee_fly(struct bee *state, const struct bee_level *level);

#endif
