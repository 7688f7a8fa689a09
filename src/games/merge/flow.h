/* The order of a tick, and the ways to win and lose: the hooks of `struct game`. */
#ifndef RICOTTY_GAMES_MERGE_FLOW_H
#define RICOTTY_GAMES_MERGE_FLOW_H

#include "base/text.h"
#include "rules/input.h"
#include "rules/play.h"
#include "rules/result.h"

void merge_start(void *state, const void *level);
void merge_step(void *state, const void *level, struct input input, struct events *events);
void merge_command(void *state, const void *level, enum command command, struct events *events);
uint32_t merge_take_back(const void *state);
void merge_sum_up(const void *state, const void *level, struct result *result);

#endif
