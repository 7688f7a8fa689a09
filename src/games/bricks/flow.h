/* The order of a tick, and how lives are lost and levels won: the hooks of `struct game`. */
#ifndef RICOTTY_GAMES_BRICKS_FLOW_H
#define RICOTTY_GAMES_BRICKS_FLOW_H

#include "games/bricks/state.h"

void bricks_start(void *state, const void *level);
void bricks_step(void *state, const void *level, struct input input, struct events *events);
void bricks_command(void *state, const void *level, enum command command, struct events *events);

/* Parts of a tick, for a duel. No ball is lost in either. */
void bricks_run_ball(const struct turn *turn, struct ball *ball);
void bricks_run_timers(const struct turn *turn);

#endif
