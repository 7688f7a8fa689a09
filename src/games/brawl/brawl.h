/* The beat-em-up. */
#ifndef RICOTTY_GAMES_BRAWL_BRAWL_H
#define RICOTTY_GAMES_BRAWL_BRAWL_H

#include "rules/game.h"

extern const struct game brawl_game;

#endif
