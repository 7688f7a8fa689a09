/* The order of a tick for two: the hooks of `struct game` and `struct game_match`. */
#ifndef RICOTTY_GAMES_BRAWL_DUO_FLOW_H
#define RICOTTY_GAMES_BRAWL_DUO_FLOW_H

#include "rules/match.h"
#include "rules/play.h"

void brawl_duo_start(void *state, const void *level);
void brawl_duo_step(void *state, const void *level, const struct input inputs[SEATS],
                    struct events *events);
void brawl_duo_command(void *state, const void *level, enum command command, struct events *events);

#endif
