/* What a shape is drawn with. */
#ifndef RICOTTY_DRAW_BRUSH_H
#define RICOTTY_DRAW_BRUSH_H

enum brush_trait {
    /* What the player steers, or what can kill. It shows wherever it reaches, however little, so
     * that what is drawn clear of it is clear of it. */
    BRUSH_VITAL = 1,
    BRUSH_SCENERY = 2,  /* it covers only scenery, and particles may cover it */
    BRUSH_DOTTED = 4,   /* of a line */
    BRUSH_TEXTURED = 8, /* of a box: it is its style's glyphs in either look */
};

struct brush {
    unsigned style;
    unsigned traits;
};

#endif
