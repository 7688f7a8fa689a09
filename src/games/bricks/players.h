/* The model players of bricks, and what is measured of their play. */
#ifndef RICOTTY_GAMES_BRICKS_PLAYERS_H
#define RICOTTY_GAMES_BRICKS_PLAYERS_H

#include "rules/player.h"

extern const struct game_playtest bricks_playtest;

/* How its players decide, for a duel's to use. The first goes by the player's `enum skill`. */
struct move bricks_play_by_eye(struct mind *mind, const struct glimpse *glimpse);
struct move bricks_stand_still(struct mind *mind, const struct glimpse *glimpse);
struct move bricks_sweep(struct mind *mind, const struct glimpse *glimpse);

#endif
