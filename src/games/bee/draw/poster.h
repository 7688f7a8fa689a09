/* The picture that stands for bee in the menu. */
#ifndef RICOTTY_GAMES_BEE_DRAW_POSTER_H
#define RICOTTY_GAMES_BEE_DRAW_POSTER_H

#include "draw/drawing.h"

extern const struct poster_piece bee_poster[];

#endif
