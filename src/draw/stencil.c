#include "draw/stencil.h"

#include <string.h>

static char mirror(char glyph)
{
    static const char pairs[] = "/\\()<>[]{}db`'";
    const char *found = strchr(pairs, glyph);
    return (char)(found ? pairs[(found - pairs) ^ 1] : glyph);
}

char stencil_glyph(const struct stencil *stencil, int x, int y)
{
    const struct art *art = &stencil->art;
    if (x < 0 || x >= art->columns || y < 0 || y >= art->rows)
        return ' ';
    bool is_mirrored = stencil->pen->is_mirrored;
    char glyph = art->glyphs[y * art->stride + (is_mirrored ? art->columns - 1 - x : x)];
    return (char)(!glyph ? ' ' : is_mirrored ? mirror(glyph) : glyph);
}

unsigned stencil_style(const struct stencil *stencil, char glyph)
{
    const struct pen *pen = stencil->pen;
    return pen->accents && strchr(pen->accents, glyph) ? pen->accent : pen->brush.style;
}

bool stencil_is_trunk(const struct stencil *stencil, int x, int y)
{
    bool is_under_head = false;
    for (int near = x - 1; near <= x + 1; near++) {
        if (stencil_glyph(stencil, near, y) == '#')
            return false;
        is_under_head |= stencil_glyph(stencil, near, y - 1) == ART_HEAD;
    }
    return is_under_head && stencil_glyph(stencil, x, y) == '|';
}

/* Signs are often spaced out. */
static bool is_in_word(const struct stencil *stencil, int x, int y)
{
    for (int near = x - 2; near <= x + 2; near++) {
        char glyph = stencil_glyph(stencil, near, y);
        if (near != x && glyph >= 'A' && glyph <= 'Z')
            return true;
    }
    return false;
}

static bool is_bracketed(const struct stencil *stencil, int x, int y)
{
    return stencil_glyph(stencil, x - 1, y) == '(' && stencil_glyph(stencil, x + 1, y) == ')';
}

enum roundness stencil_roundness(const struct stencil *stencil, int x, int y)
{
    char glyph = stencil_glyph(stencil, x, y);
    if (is_bracketed(stencil, x, y))
        return ROUND_LARGE;
    if ((glyph == '(' && is_bracketed(stencil, x + 1, y)) ||
        (glyph == ')' && is_bracketed(stencil, x - 1, y)))
        return ROUND_RIM;
    return glyph == ART_HEAD || (glyph == 'O' && !is_in_word(stencil, x, y)) ? ROUND_SMALL
                                                                             : ROUND_NOT;
}

char stencil_face(const struct stencil *stencil, char glyph)
{
    char face = stencil->pen->face;
    return (char)(glyph == ART_HEAD && face ? face : glyph == 'O' ? ' ' : glyph);
}

static void set_cell(const struct stencil *stencil, int column, int row, int glyph,
                     struct paint paint)
{
    const struct canvas *field = &stencil->picture->field;
    struct cell *cell = canvas_at(field, column, row);
    bool is_scenery = stencil->pen->brush.traits & BRUSH_SCENERY;
    if (!cell || (is_scenery && !cell->is_scenery))
        return;
    struct paint ground = field->theme->styles[stencil->pen->ground].paint;
    bool is_bare = glyph == ' ' && !paint.has_paper && !(paint.emphasis & EMPHASIS_SOLID);
    bool is_on_ground =
        row >= stencil->horizon && ground.has_paper && stencil->pen->ground != STYLE_BACKGROUND;
    if (!paint.has_paper)
        paint.paper = !is_on_ground      ? theme_background(field->theme)
                      : cell->is_scenery ? cell->paper
                                         : ground.paper;
    *cell = (struct cell){.glyph = (uint16_t)glyph,
                          .ink = paint.ink,
                          .paper = paint.paper,
                          .emphasis = paint.emphasis,
                          .is_scenery = is_scenery || is_bare};
    /* Blanks that look alike are made equal, so that the terminal is never sent one for another. */
    if (is_bare) {
        cell->ink = field->theme->styles[STYLE_BACKGROUND].paint.ink;
        cell->emphasis = 0;
    }
}

void stencil_put(const struct stencil *stencil, int column, int row, int glyph, unsigned style)
{
    set_cell(stencil, column, row, glyph, stencil->picture->field.theme->styles[style].paint);
}

void stencil_ink(const struct stencil *stencil, int column, int row, int glyph, unsigned style)
{
    struct paint paint = stencil->picture->field.theme->styles[style].paint;
    set_cell(stencil, column, row, glyph,
             (struct paint){.ink = paint_main_colour(paint),
                            .emphasis = paint.emphasis & (EMPHASIS_BOLD | EMPHASIS_DIM)});
}

bool stencil_is_flesh(const struct stencil *stencil, int x, int y)
{
    return stencil->pen->has_flesh &&
           (stencil_glyph(stencil, x, y) == '#' ||
            (stencil_glyph(stencil, x - 1, y) == '#' && stencil_glyph(stencil, x + 1, y) == '#'));
}

void stencil_fill(const struct stencil *stencil, int column, int row, int glyph, unsigned style)
{
    const struct theme *theme = stencil->picture->field.theme;
    uint8_t colour = paint_main_colour(theme->styles[style].paint);
    set_cell(stencil, column, row, glyph,
             (struct paint){theme_background(theme), colour, true, EMPHASIS_SOLID});
}
