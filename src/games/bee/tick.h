/* The order of a tick: the bee, and then all that is after it. */
#ifndef RICOTTY_GAMES_BEE_TICK_H
#define RICOTTY_GAMES_BEE_TICK_H

#include "games/bee/state.h"

/* Sets the bee's fate if it meets one, and leaves the outcome to the caller. Returns whether it
 * touched an open goal. */
bool bee_tick(struct bee *bee, const struct bee_level *level, struct input input,
              struct events *events);

/* Empties the air, and starts the clocks of launchers and lasers again. */
void bee_reset_shots(struct bee *bee);
/* That, and every launcher and nest is as it was at the start. */
void bee_reset_spawners(struct bee *bee);

/* As events give it. */
const char *bee_fate_name(enum bee_fate fate);

#endif
