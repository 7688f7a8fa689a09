#include "draw/stamp.h"

#include <string.h>

static char mirrored(char glyph)
{
    static const char pairs[] = "()<>[]{}/\\`'";
    const char *found = strchr(pairs, glyph);
    return (char)(found ? pairs[(found - pairs) ^ 1] : glyph);
}

/* Where part number `index` lies on one axis. */
static int lay(fixed place, fixed anchor, int index, bool flips)
{
    return flips ? fixed_round(place + anchor) - 1 - index : fixed_round(place - anchor) + index;
}

void stamp_draw(struct mosaic *mosaic, const struct canvas *canvas, struct vec place,
                struct stamp stamp)
{
    const struct motif *motif = stamp.motif;
    bool has_glyphs = motif->glyphs[0];
    if (has_glyphs)
        mosaic_settle(mosaic);
    else
        place = vec_add(place, place);
    for (int row = 0; row < MOTIF_MOST_ROWS && motif->parts[row]; row++) {
        int y = lay(place.y, motif->anchor.y, row, stamp.flips_y);
        for (int column = 0; motif->parts[row][column]; column++) {
            if (motif->parts[row][column] == ' ')
                continue;
            int x = lay(place.x, motif->anchor.x, column, stamp.flips_x);
            struct brush brush = stamp.brushes[motif->parts[row][column] - '0'];
            if (!has_glyphs) {
                mosaic_cover_quadrant(mosaic, canvas, x, y, brush);
                continue;
            }
            char glyph = motif->glyphs[row][column];
            canvas_brush(canvas, x, y, stamp.flips_x ? mirrored(glyph) : glyph, brush);
        }
    }
}
