/* How a flight is won and lost: the hooks of `struct game`. */
#ifndef RICOTTY_GAMES_BEE_FLOW_H
#define RICOTTY_GAMES_BEE_FLOW_H

#include "rules/input.h"
#include "rules/play.h"

void bee_start(void *state, const void *level);
void bee_step(void *state, const void *level, struct input input, struct events *events);
void bee_command(void *state, const void *level, enum command command, struct events *events);

#endif
