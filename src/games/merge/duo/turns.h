/* The order of a turn: aiming, rolling, and the foul. These are hooks of the table for two. */
#ifndef RICOTTY_GAMES_MERGE_DUO_TURNS_H
#define RICOTTY_GAMES_MERGE_DUO_TURNS_H

#include "data/level_file.h"
#include "games/merge/duo/state.h"

void merge_duel_load(void *level, const struct level_file *file, struct diagnostics *diag);
void merge_duel_start(void *state, const void *level);
void merge_duel_step(void *state, const void *level, const struct input inputs[SEATS],
                     struct events *events);
int merge_duel_whose_turn(const void *state);

#endif
