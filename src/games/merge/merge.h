/* The shuffleboard where equal spheres merge. */
#ifndef RICOTTY_GAMES_MERGE_MERGE_H
#define RICOTTY_GAMES_MERGE_MERGE_H

#include "rules/game.h"

extern const struct game merge_game;

#endif
