/* Round things in ASCII: a line of the glyphs that best follow the edge, around a shaded inside.
 * Places and sizes are in cells, with their fractions. */
#ifndef RICOTTY_DRAW_OUTLINE_H
#define RICOTTY_DRAW_OUTLINE_H

#include "base/vec.h"
#include "draw/brush.h"
#include "draw/canvas.h"

/* One of a single cell is its style's glyph; with three, the one for high, middle or low in its
 * row. A vital one also marks the cells that it only reaches into. */
void outline_ellipse(const struct canvas *canvas, struct vec centre, struct vec radii,
                     struct brush brush);

#endif
