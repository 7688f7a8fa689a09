/* Tiles that join their neighbours with no seam or gap, at any scale: walls, thickets, lawns.
 * Places are in cells, with their fractions. */
#ifndef RICOTTY_DRAW_TERRAIN_H
#define RICOTTY_DRAW_TERRAIN_H

#include "draw/mosaic.h"
#include "physics/shape.h"

/* In `blocks`, what is raised is solid even without colour, and its top has a rim in its ink. That
 * takes a style with paper. */
enum relief { RELIEF_FLAT, RELIEF_RAISED, RELIEF_TOP };

struct terrain {
    struct brush brush;
    /* The style whose glyphs repeat across it. With more than two, odd rows start half way through
     * them, as bricks are laid. */
    unsigned pattern;
    enum relief relief;
};

/* `zero` is where the pattern starts. In `blocks`, a tile that is less than a row high is plain. */
void terrain_draw(struct mosaic *mosaic, const struct canvas *canvas, struct box box,
                  struct vec zero, struct terrain terrain);

#endif
