/* Brawl for two, who fight side by side. */
#ifndef RICOTTY_GAMES_BRAWL_DUO_DUO_H
#define RICOTTY_GAMES_BRAWL_DUO_DUO_H

#include "rules/game.h"

extern const struct game brawl_duo_game;

#endif
