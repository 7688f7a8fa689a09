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
static struct phrase face_of(const char *glyphs, int columns, bool has_ends)
{
    bool is_framed = strlen(glyphs) == 3 && !isalnum((unsigned char)glyphs[0]);
    if (!is_word(glyphs) &&
        ((has_ends && columns >= 3) || strchr(has_ends ? TEXTURES : "_", glyphs[1])))
        return (struct phrase){""};
    if (!is_word(glyphs) || (is_framed && columns < 3))
        return text_format("%c", glyphs[1]);
    return text_format("%.*s", text_width(glyphs) > columns ? 1 : columns, glyphs);
}

void slab_draw(const struct canvas *canvas, struct rect area, unsigned style, unsigned body)
{
    const char *glyphs = canvas->theme->styles[style].glyphs;
    bool is_fine = canvas->look == LOOK_BLOCKS && canvas->theme->styles[body].paint.has_paper;
    struct phrase face = face_of(glyphs, area.columns, !is_fine);
    int right = area.column + area.columns - 1;
    int bottom = area.row + area.rows - 1;

    canvas_fill(canvas, area, ' ', body);
    for (int row = area.row; row <= bottom && !is_fine && !*face.text && *glyphs; row++)
        for (int column = area.column; column <= right; column++)
            canvas_put(canvas, column, row,
                       glyphs[area.columns == 1 ? 1
                              : column == right ? 2
                                                : column > area.column],
                       body);
    canvas_text(canvas, area.column + (area.columns - text_width(face.text)) / 2,
                area.row + (area.rows - 1) / 2, face.text, body);
    for (int row = area.row; row <= bottom && is_fine; row++)
        draw_edge(canvas, right, row, true);
    for (int column = area.column; column <= right && is_fine; column++)
        draw_edge(canvas, column, bottom, false);
}
