/* The race to the goal through missiles and lasers. */
#ifndef RICOTTY_GAMES_BEE_BEE_H
#define RICOTTY_GAMES_BEE_BEE_H

#include "rules/game.h"

extern const struct game bee_game;

#endif
