/* A sprite as line art: in ASCII, or in blocks with box drawing whose corners meet. At an even zoom
 * neighbouring glyphs share a column, so that each has a middle and what is symmetric stays so. */
#ifndef RICOTTY_DRAW_TRACING_H
#define RICOTTY_DRAW_TRACING_H

#include "draw/stencil.h"

void tracing_draw(const struct stencil *stencil);

/* One cell thick. Places are in cells, with their fractions. */
void tracing_stroke(const struct stencil *stencil, struct vec from, struct vec to);

#endif
