/* The picture of the queen. */
#ifndef RICOTTY_GAMES_BEE_DRAW_QUEEN_H
#define RICOTTY_GAMES_BEE_DRAW_QUEEN_H

#include "games/bee/draw/painter.h"

/* She must be alive. */
void bee_draw_queen(struct painter *painter);

#endif
