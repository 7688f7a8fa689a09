/* Model players who chase the nearest enemy, and use one thing only. */
#ifndef RICOTTY_GAMES_BRAWL_PLAYERS_LAZY_H
#define RICOTTY_GAMES_BRAWL_PLAYERS_LAZY_H

#include "rules/player.h"

enum trick { TRICK_MASH, TRICK_KICK, TRICK_GRAB, TRICK_SPECIAL, TRICK_RAM };

/* The player's trait is its trick. */
struct move lazy_decide(struct mind *mind, const struct glimpse *glimpse);

#endif
