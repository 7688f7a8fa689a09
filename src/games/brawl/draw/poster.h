/* The picture that stands for brawl in the menu. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_POSTER_H
#define RICOTTY_GAMES_BRAWL_DRAW_POSTER_H

#include "draw/drawing.h"

extern const struct poster_piece brawl_poster[];

#endif
