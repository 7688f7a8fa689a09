/* The brick breaker. */
#ifndef RICOTTY_GAMES_BRICKS_BRICKS_H
#define RICOTTY_GAMES_BRICKS_BRICKS_H

#include "rules/game.h"

extern const struct game bricks_game;

#endif
