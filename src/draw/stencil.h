/* A sprite laid over cells, for those who draw it. `x` and `y` count glyphs from its top left
 * corner as it is shown, so after any mirroring. */
#ifndef RICOTTY_DRAW_STENCIL_H
#define RICOTTY_DRAW_STENCIL_H

#include "draw/sprite.h"

struct stencil {
    struct picture *picture;
    const struct pen *pen;
    struct art art;
    int zoom;        /* whole cells a glyph, each way */
    int column, row; /* the middle column and the top row of the first glyph */
    int first, end;  /* the range of x that can be seen */
    int horizon;     /* the pen's, as a row */
};

/* A blank outside the art. */
char stencil_glyph(const struct stencil *stencil, int x, int y);
unsigned stencil_style(const struct stencil *stencil, char glyph);

bool stencil_is_trunk(const struct stencil *stencil, int x, int y);

enum roundness {
    ROUND_NOT,
    ROUND_SMALL, /* a head, or an O that is in no word */
    ROUND_LARGE, /* any one glyph in round brackets */
    ROUND_RIM,   /* those brackets */
};

enum roundness stencil_roundness(const struct stencil *stencil, int x, int y);
/* What is written on a round glyph; a blank for nothing. */
char stencil_face(const struct stencil *stencil, char glyph);

/* Sets a cell of the field, on the style's paper or else the ground's. */
void stencil_put(const struct stencil *stencil, int column, int row, int glyph, unsigned style);
/* The same in the style's main colour, as a block element must be. */
void stencil_ink(const struct stencil *stencil, int column, int row, int glyph, unsigned style);

/* Whether the glyph is part of a solid body; and a cell of that, dark on the style's colour. */
bool stencil_is_flesh(const struct stencil *stencil, int x, int y);
void stencil_fill(const struct stencil *stencil, int column, int row, int glyph, unsigned style);

#endif
