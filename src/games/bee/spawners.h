/* Launchers, which fire by the clock, and nests, which let out one swarm. */
#ifndef RICOTTY_GAMES_BEE_SPAWNERS_H
#define RICOTTY_GAMES_BEE_SPAWNERS_H

#include "games/bee/state.h"

/* Whether it is about to fire, and shows it. */
bool bee_is_launcher_flashing(const struct bee *state, const struct bee_level *level, int index);
/* Whether it is awake, and has more of its swarm to let out. */
bool bee_is_nest_stirring(const struct bee *state, const struct bee_level *level, int index);

/* One tick. */
void bee_run_spawners(struct bee *state, const struct bee_level *level, struct events *events);

#endif
