/* Art that is too small to be made of shapes. It keeps its size, and moves by whole parts, so it
 * does not shimmer. Places are in cells, with their fractions. */
#ifndef RICOTTY_DRAW_STAMP_H
#define RICOTTY_DRAW_STAMP_H

#include "base/vec.h"
#include "draw/mosaic.h"

#define MOTIF_MOST_ROWS 8

struct motif {
    struct vec anchor; /* the point that lies on the place, in parts from the top left corner */
    /* For each part the digit of its brush, or a space for none. */
    const char *parts[MOTIF_MOST_ROWS];
    /* With these, in rows as long as the others, a part is a cell. Without, it is a quadrant, which
     * only the look `blocks` has. */
    const char *glyphs[MOTIF_MOST_ROWS];
};

/* One use of a motif. It flips about its anchor. */
struct stamp {
    const struct motif *motif;
    const struct brush *brushes;
    bool flips_x; /* brackets and slashes turn round too */
    bool flips_y;
};

void stamp_draw(struct mosaic *mosaic, const struct canvas *canvas, struct vec place,
                struct stamp stamp);

#endif
