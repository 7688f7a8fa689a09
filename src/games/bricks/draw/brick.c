#include "games/bricks/draw/brick.h"

#include <ctype.h>
#include <string.h>

#include "games/bricks/style.h"

/* Words and numbers do not survive stretching. The letters that serve as patterns do. */
static bool is_label(const char *glyphs)
{
    for (; *glyphs; glyphs++)
        if (isalnum((unsigned char)*glyphs) && !strchr("Xv", *glyphs))
            return true;
    return false;
}

void bricks_draw_brick(const struct canvas *canvas, struct rect area, uint8_t code)
{
    unsigned style = bricks_brick_style(code);
    const char *glyphs = canvas->theme->looks[style].glyphs;
    struct canvas face = canvas_part(canvas, area);
    if (is_label(glyphs)) {
        canvas_fill(canvas, area, ' ', style);
        int cut = int_max(0, text_width(glyphs) - area.columns);
        canvas_text_centred(&face, (area.rows - 1) / 2, glyphs + cut, style);
        return;
    }
    /* With no room for both ends, a brick keeps its middle and the end that parts it from the next.
     */
    int lost = area.columns < BRICKS_TILE_COLUMNS;
    for (int row = 0; row < area.rows; row++)
        canvas_stretch(&face, -lost, row, area.columns + lost, style);
}
