/* The model players of bee. */
#ifndef RICOTTY_GAMES_BEE_PLAYERS_H
#define RICOTTY_GAMES_BEE_PLAYERS_H

#include "rules/player.h"

extern const struct game_playtest bee_playtest;

#endif
