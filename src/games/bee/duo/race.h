/* How a race is run and ended: the hooks of its table. */
#ifndef RICOTTY_GAMES_BEE_DUO_RACE_H
#define RICOTTY_GAMES_BEE_DUO_RACE_H

#include "rules/game.h"

void bee_race_start(void *state, const void *level);
void bee_race_step(void *state, const void *level, const struct input inputs[SEATS],
                   struct events *events);
bool bee_race_halts(const void *state, int seat);
void bee_race_command(void *state, const void *level, enum command command, struct events *events);

#endif
