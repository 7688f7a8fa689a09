/* A sprite as filled shapes, in the look `blocks`. */
#ifndef RICOTTY_DRAW_SILHOUETTE_H
#define RICOTTY_DRAW_SILHOUETTE_H

#include "draw/stencil.h"

/* At one cell a glyph, where each is the block element that is most like it. */
void silhouette_draw_small(const struct stencil *stencil);

/* At any greater size, whole or not. `corner` is its top left, in the picture's units. */
void silhouette_draw(const struct stencil *stencil, struct vec corner);

void silhouette_stroke(struct picture *picture, struct vec from, struct vec to,
                       const struct pen *pen);

#endif
