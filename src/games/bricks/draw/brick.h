/* One brick, for the field and the legend alike. */
#ifndef RICOTTY_GAMES_BRICKS_DRAW_BRICK_H
#define RICOTTY_GAMES_BRICKS_DRAW_BRICK_H

#include "draw/canvas.h"

/* The usual width of a tile. */
#define BRICKS_TILE_COLUMNS 3

/* Fills `area`, of any size, with its look. */
void bricks_draw_brick(const struct canvas *canvas, struct rect area, uint8_t code);

#endif
