/* What `playtest` measures of brawl for two. */
#ifndef RICOTTY_GAMES_BRAWL_DUO_PLAYTEST_H
#define RICOTTY_GAMES_BRAWL_DUO_PLAYTEST_H

#include "rules/player.h"

extern const struct game_playtest brawl_duo_playtest;

#endif
