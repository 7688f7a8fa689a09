/* What authors are told of bricks. */
#ifndef RICOTTY_GAMES_BRICKS_DRAW_EDITING_H
#define RICOTTY_GAMES_BRICKS_DRAW_EDITING_H

#include "draw/editing.h"

extern const struct game_editing bricks_editing;

#endif
