/* The model players of one bee, in either seat of a race. */
#ifndef RICOTTY_GAMES_BEE_DUO_PLAYERS_H
#define RICOTTY_GAMES_BEE_DUO_PLAYERS_H

#include "rules/player.h"

extern const struct game_playtest bee_race_playtest;

#endif
