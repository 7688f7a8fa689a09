#include "draw/slab.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "draw/colour.h"
#include "draw/glyph.h"

#define EDGE_PERCENT 55
/* Middles that are only a pattern, and can be spared. */
#define TEXTURES "_-=%#X"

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

/* What is written on it, cut to what tells most if it does not fit. */
static struct phrase face_of(const char *glyphs, const char *label, int columns, bool has_ends)
{
    const char *word = label ? label : glyphs;
    bool is_framed = strlen(word) == 3 && !isalnum((unsigned char)word[0]);
    if (!label && !is_word(glyphs) &&
        ((has_ends && columns >= 3) || strchr(has_ends ? TEXTURES : "_", glyphs[1])))
        return (struct phrase){""};
    if (!label && (!is_word(glyphs) || (is_framed && columns < 3)))
        return text_format("%c", word[1]);
    return text_format("%.*s", text_width(word) > columns ? 1 : columns, word);
}

void slab_draw(const struct canvas *canvas, struct rect area, unsigned style, const char *label)
{
    const struct appearance *look = &canvas->theme->styles[style];
    bool is_fine = canvas->look == LOOK_BLOCKS && look->paint.has_paper;
    struct phrase face = face_of(look->glyphs, label, area.columns, !is_fine);
    int right = area.column + area.columns - 1;
    int bottom = area.row + area.rows - 1;

    canvas_fill(canvas, area, ' ', style);
    for (int row = area.row; row <= bottom && !is_fine && !is_word(look->glyphs); row++) {
        canvas_stretch(canvas, area.column, row, area.columns, style);
        if (area.columns == 2) {
            canvas_mark(canvas, area.column, row, style, 0);
            canvas_mark(canvas, right, row, style, 2);
        }
    }
    if (area.columns < 3 && *face.text)
        canvas_fill(canvas, area, ' ', style);
    canvas_text(canvas, area.column + (area.columns - text_width(face.text)) / 2,
                area.row + (area.rows - 1) / 2, face.text, style);
    for (int row = area.row; row <= bottom && is_fine; row++)
        draw_edge(canvas, right, row, true);
    for (int column = area.column; column <= right && is_fine; column++)
        draw_edge(canvas, column, bottom, false);
}
