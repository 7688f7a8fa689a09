/* The picture that stands for bricks in the menu. */
#ifndef RICOTTY_GAMES_BRICKS_DRAW_POSTER_H
#define RICOTTY_GAMES_BRICKS_DRAW_POSTER_H

#include "draw/drawing.h"

extern const struct poster_piece bricks_poster[];

#endif
