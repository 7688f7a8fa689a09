/* The upgrade that jumps through walls. */
#ifndef RICOTTY_GAMES_BEE_TELEPORT_H
#define RICOTTY_GAMES_BEE_TELEPORT_H

#include "games/bee/state.h"

/* Whether it has the upgrade, and that has cooled down. */
bool bee_can_teleport(const struct bee *state);

/* Where a teleport would land now. */
struct vec bee_landing(const struct bee *state, const struct bee_level *level);

/* One tick: runs the cooldown, and jumps on a fresh press of its slot's button. */
void bee_use_teleport(struct bee *state, const struct bee_level *level, struct input input,
                      struct events *events);

#endif
