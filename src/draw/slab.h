/* A brick, or anything like one: a box of cells with a face and an edge of its own. */
#ifndef RICOTTY_DRAW_SLAB_H
#define RICOTTY_DRAW_SLAB_H

#include "draw/canvas.h"

/* The style's glyphs are a left end, a middle and a right end, or else a word. Its colours are
 * those of `body`. */
void slab_draw(const struct canvas *canvas, struct rect area, unsigned style, unsigned body);

#endif
