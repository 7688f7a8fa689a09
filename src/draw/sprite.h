/* ASCII art at any size. At one cell a glyph it is its text. Any larger, each glyph becomes the
 * strokes, disc or box that it stands for, and letters stay letters. Places are in the picture's
 * units, which must be about square on the screen. */
#ifndef RICOTTY_DRAW_SPRITE_H
#define RICOTTY_DRAW_SPRITE_H

#include "draw/picture.h"

/* A disc with the pen's `face` on it. An upright stroke just below it is a trunk. */
#define ART_HEAD '@'

/* Rows of printable ASCII, `stride` bytes apart. A NUL is a blank. */
struct art {
    const char *glyphs;
    int columns, rows, stride;
};

struct pen {
    fixed size; /* the width of a glyph, which is twice as tall. It is never less than a cell. */
    /* Scenery hides nothing. All else hides what is behind it, and clears scenery beside it. */
    struct brush brush;
    bool is_solid;       /* in blocks it is filled shapes, and otherwise line art */
    bool has_flesh;      /* each '#', and any glyph between two, is a solid cell in either look */
    bool is_mirrored;    /* left for right */
    char face;           /* 0 leaves ART_HEAD as it is */
    const char *accents; /* the glyphs that are in the style `accent`; or NULL */
    unsigned accent;
    /* From `horizon` down, the ground shows through the art: the scenery that is there, or else the
     * paper of this style. */
    fixed horizon;
    unsigned ground;
};

/* One row. */
struct art art_of_text(const char *text);

/* `place` is the bottom of the middle glyph of its last row; of two, the one that the art has
 * first. */
void picture_sprite(struct picture *picture, struct art art, struct vec place,
                    const struct pen *pen);

/* Art keeps its shape by moving in steps. This is the step nearest to `place`, from which to
 * measure whatever must join a sprite. */
struct vec picture_sprite_step(const struct picture *picture, struct vec place);

/* A line at any slant, as heavy as the strokes of that pen's sprites. */
void picture_sprite_stroke(struct picture *picture, struct vec from, struct vec to,
                           const struct pen *pen);

#endif
