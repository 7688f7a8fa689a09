/* The characters beyond ASCII that the look `blocks` is made of. */
#ifndef RICOTTY_DRAW_GLYPH_H
#define RICOTTY_DRAW_GLYPH_H

#include <stdbool.h>

#define GLYPH_FULL 0x2588
#define GLYPH_NO_DOTS 0x2800 /* braille; each of the eight low bits adds a dot */

/* The lowest, and the leftmost, 1 to 7 eighths of a cell. */
static inline int glyph_lower_eighths(int eighths)
{
    return 0x2580 + eighths;
}

static inline int glyph_left_eighths(int eighths)
{
    return 0x2590 - eighths;
}

/* Such a glyph is no mark on its paper: ink and paper are two areas of equal standing. */
static inline bool glyph_is_block(int glyph)
{
    return glyph >= 0x2580 && glyph <= 0x259F;
}

static inline bool glyph_is_braille(int glyph)
{
    return (glyph & ~0xFF) == GLYPH_NO_DOTS;
}

/* Those with a bit for each quadrant that is inked: top left, top right, bottom left, bottom right.
 */
#define GLYPH_QUADRANTS u" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"

/* The block that comes nearest to inking what this one leaves blank. */
static inline int glyph_inverse(int glyph)
{
    for (int bits = 0; bits < 16; bits++)
        if (GLYPH_QUADRANTS[bits] == glyph)
            return GLYPH_QUADRANTS[15 - bits];
    bool is_lower = glyph < GLYPH_FULL;
    int inked = is_lower ? glyph - glyph_lower_eighths(0) : glyph_left_eighths(0) - glyph;
    return inked < 3 ? GLYPH_FULL : inked > 5 ? ' ' : is_lower ? u'▀' : u'▐';
}

#endif
