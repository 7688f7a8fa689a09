/* The model players of brawl, and what `playtest` measures of them. */
#ifndef RICOTTY_GAMES_BRAWL_PLAYERS_PLAYERS_H
#define RICOTTY_GAMES_BRAWL_PLAYERS_PLAYERS_H

#include "rules/player.h"

/* They play alone, or in either seat of two. */
extern const struct player brawl_players[];
extern const struct game_playtest brawl_playtest;

#endif
