/* The order of a tick in a duel, with its serves and goals: the hooks of its tables. */
#ifndef RICOTTY_GAMES_BRICKS_DUO_FLOW_H
#define RICOTTY_GAMES_BRICKS_DUO_FLOW_H

#include "games/bricks/duo/state.h"

void bricks_duel_start(void *state, const void *level);
void bricks_duel_step(void *state, const void *level, const struct input inputs[SEATS],
                      struct events *events);
void bricks_duel_command(void *state, const void *level, enum command command,
                         struct events *events);

#endif
