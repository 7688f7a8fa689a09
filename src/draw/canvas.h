/* A grid of cells to draw in. Columns and rows count from 0 at the canvas's top left, and
 * whatever falls outside it is clipped, so callers need not check. */
#ifndef RICOTTY_DRAW_CANVAS_H
#define RICOTTY_DRAW_CANVAS_H

#include "base/buffer.h"
#include "draw/brush.h"
#include "draw/theme.h"

/* What cells may hold: only ASCII, or also block elements, braille and box drawing. */
enum look { LOOK_ASCII, LOOK_BLOCKS };

/* In the order of the enum, ended by NULL. */
extern const char *const look_names[];

struct cell {
    uint16_t glyph; /* a code point */
    uint16_t patch; /* 0 but while a picture is being drawn; see mosaic.h */
    uint8_t ink, paper, emphasis;
    bool is_scenery; /* particles may cover it */
};

struct extent {
    int columns, rows;
};

struct rect {
    int column, row, columns, rows;
};

/* A window on cells that it does not own, unless it came from canvas_new(). Pass it by pointer and
 * copy it freely. */
struct canvas {
    struct cell *cells;
    int columns, rows;
    int stride;    /* cells from one row to the next */
    int left, top; /* where it lies in the whole canvas, for reading the mouse */
    const struct theme *theme;
    enum look look;
};

struct canvas canvas_new(struct extent size);
void canvas_free(struct canvas *canvas);

/* The part of `area` that lies in the canvas. `area` starts at or after column and row 0. */
struct canvas canvas_part(const struct canvas *canvas, struct rect area);

static inline struct rect canvas_area(const struct canvas *canvas)
{
    return (struct rect){0, 0, canvas->columns, canvas->rows};
}

/* An area of that size in the middle of the canvas, cut to fit it. */
struct rect canvas_centre(const struct canvas *canvas, struct extent size);

/* NULL outside the canvas. */
static inline struct cell *canvas_at(const struct canvas *canvas, int column, int row)
{
    if (column < 0 || column >= canvas->columns || row < 0 || row >= canvas->rows)
        return NULL;
    return &canvas->cells[row * canvas->stride + column];
}

/* Fills it with background. */
void canvas_clear(const struct canvas *canvas);

void canvas_put(const struct canvas *canvas, int column, int row, int glyph, unsigned style);

/* As canvas_put(), but only on scenery, and the cell remains scenery. */
void canvas_decorate(const struct canvas *canvas, int column, int row, int glyph, unsigned style);

/* One or the other of those two, as the brush is scenery or not. */
void canvas_brush(const struct canvas *canvas, int column, int row, int glyph, struct brush brush);
/* A glyph in the style's main colour, on whatever paper the cell has. */
void canvas_ink(const struct canvas *canvas, int column, int row, int glyph, unsigned style);

/* Keeps the cell's glyph, in another style. */
void canvas_restyle(const struct canvas *canvas, int column, int row, unsigned style);

void canvas_fill(const struct canvas *canvas, struct rect area, int glyph, unsigned style);

/* Draws UTF-8 text as ASCII, up to its first newline. Returns the column after it. */
int canvas_text(const struct canvas *canvas, int column, int row, const char *text, unsigned style);
void canvas_text_centred(const struct canvas *canvas, int row, const char *text, unsigned style);
void canvas_text_right(const struct canvas *canvas, int row, const char *text, unsigned style);

/* Breaks text at spaces and newlines to the canvas's width. Returns the row after it. */
int canvas_paragraph(const struct canvas *canvas, int row, const char *text, unsigned style);
int canvas_paragraph_centred(const struct canvas *canvas, int row, const char *text,
                             unsigned style);

/* Draws the style's glyphs `columns` wide: the first and last at the ends, the rest repeated. */
void canvas_stretch(const struct canvas *canvas, int column, int row, int columns, unsigned style);

/* A border just inside `area`, from the style's glyphs: corner, top and bottom, side. */
void canvas_frame(const struct canvas *canvas, struct rect area, unsigned style);

/* Adds one row's glyphs to `out` as UTF-8, without trailing spaces. */
void canvas_row_text(const struct canvas *canvas, int row, struct buffer *out);

#endif
