/* How the player's input moves and tilts the paddle, and what it runs into. */
#ifndef RICOTTY_GAMES_BRICKS_DRIVE_H
#define RICOTTY_GAMES_BRICKS_DRIVE_H

#include "games/bricks/state.h"

/* One tick. */
void bricks_move_paddle(const struct turn *turn, struct input input);

#endif
