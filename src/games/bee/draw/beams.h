/* The beams of lasers, at their true width, and the dotted lines that they will take. */
#ifndef RICOTTY_GAMES_BEE_DRAW_BEAMS_H
#define RICOTTY_GAMES_BEE_DRAW_BEAMS_H

#include "games/bee/draw/painter.h"

void bee_draw_beams(struct painter *painter);

/* Those parts again that are near the bee, so that nothing hides them. In `blocks` they are solid:
 * a cell cannot hold both dots and blocks, and the bee would rub out what it is about to touch. */
void bee_draw_near_beams(struct painter *painter);

#endif
