/* Lines and dots, in braille or in the ASCII that slopes as they do. Places are in cells, with
 * their fractions. */
#ifndef RICOTTY_DRAW_STROKES_H
#define RICOTTY_DRAW_STROKES_H

#include "base/vec.h"
#include "draw/brush.h"
#include "draw/canvas.h"

/* In ASCII it is that glyph. */
void strokes_dot(const struct canvas *canvas, struct vec place, struct brush brush, char glyph);

/* In ASCII a style's glyphs, if it has any, stand for: high, middle and low in a row, then rising,
 * falling and upright; or with four, level, falling, upright and rising. A dotted line has only
 * the first three. */
void strokes_line(const struct canvas *canvas, struct vec from, struct vec to, struct brush brush);

/* One ASCII glyph of an outline, with the brush's traits heeded. */
void strokes_put(const struct canvas *canvas, int column, int row, int glyph, struct brush brush);

#endif
