/* The picture that stands for merge in the menu. */
#ifndef RICOTTY_GAMES_MERGE_DRAW_POSTER_H
#define RICOTTY_GAMES_MERGE_DRAW_POSTER_H

#include "draw/drawing.h"

extern const struct poster_piece merge_poster[];

#endif
