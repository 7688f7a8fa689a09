/* The model players of bricks, and what is measured of their play. */
#ifndef RICOTTY_GAMES_BRICKS_PLAYERS_H
#define RICOTTY_GAMES_BRICKS_PLAYERS_H

#include "rules/player.h"

extern const struct game_playtest bricks_playtest;

#endif
