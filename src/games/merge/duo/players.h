/* The bot of merge for two, its lazy rivals, and what is measured of a match. */
#ifndef RICOTTY_GAMES_MERGE_DUO_PLAYERS_H
#define RICOTTY_GAMES_MERGE_DUO_PLAYERS_H

#include "rules/player.h"

extern const struct game_playtest merge_duel_playtest;

#endif
