/* Filled shapes in block elements. A cell has only two colours, so what covers each of its 8 x 8
 * parts is noted, and the glyph that fits best is chosen when all the shapes are in. */
#ifndef RICOTTY_DRAW_MOSAIC_H
#define RICOTTY_DRAW_MOSAIC_H

#include "draw/brush.h"
#include "draw/canvas.h"

#define MOSAIC_PARTS 8 /* of a cell, each way */
#define MOSAIC_MOST_PATCHES 768
#define MOSAIC_MOST_LAYERS 3

/* A cell that shapes cover in part. Masks have a byte for each row of parts, from the top, with
 * the leftmost part in its lowest bit. */
struct patch {
    struct cell *cell;
    int count;
    struct layer_of_patch {
        uint64_t mask; /* no two overlap */
        uint8_t colour, traits;
        bool is_lit; /* where there is no colour */
    } layers[MOSAIC_MOST_LAYERS];
};

struct mosaic {
    size_t count; /* 0 makes it ready */
    struct patch patches[MOSAIC_MOST_PATCHES];
};

/* Until mosaic_settle(), nothing else may be drawn on that canvas. */
void mosaic_cover(struct mosaic *mosaic, const struct canvas *canvas, int column, int row,
                  uint64_t mask, struct brush brush);
/* The same for one quadrant; `x` and `y` count half cells. */
void mosaic_cover_quadrant(struct mosaic *mosaic, const struct canvas *canvas, int x, int y,
                           struct brush brush);
void mosaic_settle(struct mosaic *mosaic);

#endif
