/* The model players of merge, and what is measured of their play. */
#ifndef RICOTTY_GAMES_MERGE_PLAYERS_H
#define RICOTTY_GAMES_MERGE_PLAYERS_H

#include "rules/player.h"

extern const struct game_playtest merge_playtest;

/* The `decide` of the player `random`. */
struct move merge_shoot_anywhere(struct mind *mind, const struct glimpse *glimpse);

#endif
