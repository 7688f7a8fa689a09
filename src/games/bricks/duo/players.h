/* The model players of a duel, of which the first three are the bot's strengths. */
#ifndef RICOTTY_GAMES_BRICKS_DUO_PLAYERS_H
#define RICOTTY_GAMES_BRICKS_DUO_PLAYERS_H

#include "rules/player.h"

extern const struct game_playtest bricks_duel_playtest;

#endif
