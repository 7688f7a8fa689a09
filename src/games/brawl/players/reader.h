/* The model player who reads wind-ups and mixes its moves. */
#ifndef RICOTTY_GAMES_BRAWL_PLAYERS_READER_H
#define RICOTTY_GAMES_BRAWL_PLAYERS_READER_H

#include "rules/player.h"

/* The player's trait is an `enum skill`. */
struct move reader_decide(struct mind *mind, const struct glimpse *glimpse);

#endif
