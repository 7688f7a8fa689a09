/* Missiles, their smoke, and warnings of those about to come in. One is drawn slim, with its nose
 * on the edge of its true circle. If it turns at once it faces the bee, so only that nose can
 * touch. */
#ifndef RICOTTY_GAMES_BEE_DRAW_MISSILES_H
#define RICOTTY_GAMES_BEE_DRAW_MISSILES_H

#include "games/bee/draw/painter.h"

void bee_draw_missiles(struct painter *painter);

#endif
