#include "games/brawl/draw/sprite.h"

#include <string.h>

char brawl_mirror_glyph(char glyph)
{
    static const char pairs[] = "/\\()<>[]{}db`'";
    const char *found = glyph ? strchr(pairs, glyph) : NULL;
    return (char)(found ? pairs[(found - pairs) ^ 1] : glyph);
}

void brawl_draw_frame(const struct canvas *canvas, const struct frame *frame, char head,
                      struct stance stance)
{
    for (int row = 0; row < frame->rows; row++) {
        for (int i = 0; i < frame->columns; i++) {
            char glyph = (char)(stance.facing < 0 ? brawl_mirror_glyph(frame->cells[row][i])
                                                  : frame->cells[row][i]);
            int column = stance.column + stance.facing * (i - (frame->columns - 1) / 2);
            int line = stance.feet - frame->rows + 1 + row;
            if (glyph == SPRITE_HEAD)
                canvas_put(canvas, column, line, head, stance.head_style);
            else if (glyph) /* its blanks too, which part it from what is behind */
                canvas_put(canvas, column, line, glyph, stance.style);
        }
    }
}
