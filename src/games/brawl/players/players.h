/* The model players of brawl, and what `playtest` measures of them. */
#ifndef RICOTTY_GAMES_BRAWL_PLAYERS_PLAYERS_H
#define RICOTTY_GAMES_BRAWL_PLAYERS_PLAYERS_H

#include "rules/player.h"

extern const struct game_playtest brawl_playtest;

#endif
