/* The order of a tick, and how lives are lost and streets won: the hooks of `struct game`. */
#ifndef RICOTTY_GAMES_BRAWL_FLOW_H
#define RICOTTY_GAMES_BRAWL_FLOW_H

#include "rules/input.h"
#include "rules/play.h"

void brawl_start(void *state, const void *level);
void brawl_step(void *state, const void *level, struct input input, struct events *events);
void brawl_command(void *state, const void *level, enum command command, struct events *events);

#endif
