/* Missiles, their smoke, and warnings of those about to come in. A missile always faces the bee, so
 * only its nose can touch it. It is drawn slim, with its nose on the edge of its true circle. */
#ifndef RICOTTY_GAMES_BEE_DRAW_MISSILES_H
#define RICOTTY_GAMES_BEE_DRAW_MISSILES_H

#include "games/bee/draw/painter.h"

void bee_draw_missiles(struct painter *painter);

#endif
