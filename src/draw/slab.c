#include "draw/slab.h"

#include <string.h>

#include "base/text.h"
#include "draw/colour.h"
#include "draw/glyph.h"

#define EDGE_PERCENT 55

/* Only a pair of brackets makes ends. Anything else means something, and must stay whole. */
static bool is_word(const char *glyphs)
{
    return strlen(glyphs) != 3 || !((glyphs[0] == '[' && glyphs[2] == ']') ||
                                    (glyphs[0] == glyphs[2] && glyphs[0] == 'X'));
}

static void draw_edge(const struct canvas *canvas, int column, int row, bool is_side)
{
    struct cell *cell = canvas_at(canvas, column, row);
    if (!cell || cell->glyph != ' ')
        return;
    uint8_t body = cell->paper;
    uint8_t edge = colour_darken(body, EDGE_PERCENT);
    *cell =
        is_side
            ? (struct cell){(uint16_t)glyph_left_eighths(6), 0, body, edge, 0, false}
            : (struct cell){(uint16_t)glyph_lower_eighths(1), 0, edge, body, EMPHASIS_SOLID, false};
}

void slab_draw(const struct canvas *canvas, struct rect area, unsigned style, const char *label)
{
    const char *glyphs = canvas->theme->styles[style].glyphs;
    int middle = area.row + (area.rows - 1) / 2;
    bool is_fine = canvas->look == LOOK_BLOCKS && canvas->theme->styles[style].paint.has_paper;
    struct phrase word = text_format("%s", label ? label : is_word(glyphs) ? glyphs : "");
    if (is_fine && !*word.text && glyphs[1] != '_')
        word = text_format("%c", glyphs[1]);

    canvas_fill(canvas, area, ' ', style);
    for (int row = area.row; row < area.row + area.rows && !is_fine && !is_word(glyphs); row++) {
        canvas_stretch(canvas, area.column, row, area.columns, style);
        if (area.columns < 3) /* too narrow for a middle, or even for both ends */
            canvas_mark(canvas, area.column + area.columns - 1, row, style, (unsigned)area.columns);
    }
    word.text[int_min(area.columns, (int)sizeof word.text - 1)] = '\0';
    canvas_text(canvas, area.column + (area.columns - text_width(word.text)) / 2, middle, word.text,
                style);
    for (int row = area.row; row < area.row + area.rows && is_fine; row++)
        draw_edge(canvas, area.column + area.columns - 1, row, true);
    for (int column = area.column; column < area.column + area.columns && is_fine; column++)
        draw_edge(canvas, column, area.row + area.rows - 1, false);
}
