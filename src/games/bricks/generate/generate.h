/* The levels that bricks makes for itself. */
#ifndef RICOTTY_GAMES_BRICKS_GENERATE_GENERATE_H
#define RICOTTY_GAMES_BRICKS_GENERATE_GENERATE_H

#include "rules/generator.h"

extern const struct game_generator bricks_generator;

#endif
