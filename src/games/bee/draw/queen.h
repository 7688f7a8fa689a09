/* The picture of the queen. Her body is solid, and is what kills; her wings and crown lie outside
 * it. */
#ifndef RICOTTY_GAMES_BEE_DRAW_QUEEN_H
#define RICOTTY_GAMES_BEE_DRAW_QUEEN_H

#include "games/bee/draw/painter.h"

/* She must be alive. */
void bee_draw_queen(struct painter *painter);

#endif
