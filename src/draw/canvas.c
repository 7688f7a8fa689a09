#include "draw/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "draw/glyph.h"

const char *const look_names[] = {"ascii", "blocks", NULL};

struct canvas canvas_new(struct extent size)
{
    size_t count = (size_t)size.columns * (size_t)size.rows;
    return (struct canvas){.cells = memory_zeroed(count, sizeof(struct cell)),
                           .columns = size.columns,
                           .rows = size.rows,
                           .stride = size.columns};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

struct canvas canvas_part(const struct canvas *canvas, struct rect area)
{
    struct canvas part = *canvas;
    part.cells = canvas_at(canvas, area.column, area.row);
    part.columns = part.cells ? int_clamp(area.columns, 0, canvas->columns - area.column) : 0;
    part.rows = part.cells ? int_clamp(area.rows, 0, canvas->rows - area.row) : 0;
    part.left += area.column;
    part.top += area.row;
    return part;
}

struct rect canvas_centre(const struct canvas *canvas, struct extent size)
{
    int columns = int_min(size.columns, canvas->columns);
    int rows = int_min(size.rows, canvas->rows);
    return (struct rect){(canvas->columns - columns) / 2, (canvas->rows - rows) / 2, columns, rows};
}

static inline struct cell make_cell(const struct theme *theme, int glyph, unsigned style)
{
    struct paint paint = theme->styles[style].paint;
    uint8_t paper = paint.has_paper ? paint.paper : theme->styles[STYLE_BACKGROUND].paint.paper;
    /* Blanks that look alike are made equal, so that the terminal is never sent one for another. */
    if (glyph == ' ' && !paint.has_paper && !(paint.emphasis & EMPHASIS_SOLID))
        paint = theme->styles[STYLE_BACKGROUND].paint;
    return (struct cell){(uint16_t)glyph,          0, paint.ink, paper, paint.emphasis,
                         style == STYLE_BACKGROUND};
}

static void put_cell(const struct canvas *canvas, int column, int row, struct cell cell)
{
    struct cell *place = canvas_at(canvas, column, row);
    if (place)
        *place = cell;
}

void canvas_put(const struct canvas *canvas, int column, int row, int glyph, unsigned style)
{
    put_cell(canvas, column, row, make_cell(canvas->theme, glyph, style));
}

void canvas_decorate(const struct canvas *canvas, int column, int row, int glyph, unsigned style)
{
    struct cell *cell = canvas_at(canvas, column, row);
    if (cell && cell->is_scenery) {
        *cell = make_cell(canvas->theme, glyph, style);
        cell->is_scenery = true;
    }
}

void canvas_brush(const struct canvas *canvas, int column, int row, int glyph, struct brush brush)
{
    if (brush.traits & BRUSH_SCENERY)
        canvas_decorate(canvas, column, row, glyph, brush.style);
    else
        canvas_put(canvas, column, row, glyph, brush.style);
}

void canvas_ink(const struct canvas *canvas, int column, int row, int glyph, unsigned style)
{
    struct paint paint = canvas->theme->styles[style].paint;
    struct cell *cell = canvas_at(canvas, column, row);
    if (!cell)
        return;
    /* The paper of a cell that is split between two colours is not that of its whole. */
    bool keeps_paper = cell->is_scenery && !glyph_is_block(cell->glyph);
    *cell = (struct cell){.glyph = (uint16_t)glyph,
                          .ink = paint_main_colour(paint),
                          .paper = keeps_paper ? cell->paper : theme_background(canvas->theme),
                          .emphasis = paint.emphasis & (EMPHASIS_BOLD | EMPHASIS_DIM)};
}

void canvas_restyle(const struct canvas *canvas, int column, int row, unsigned style)
{
    const struct cell *cell = canvas_at(canvas, column, row);
    if (cell)
        canvas_put(canvas, column, row, cell->glyph, style);
}

void canvas_fill(const struct canvas *canvas, struct rect area, int glyph, unsigned style)
{
    struct cell cell = make_cell(canvas->theme, glyph, style);
    int left = int_max(area.column, 0);
    int top = int_max(area.row, 0);
    int columns = int_min(area.column + area.columns, canvas->columns) - left;
    int bottom = int_min(area.row + area.rows, canvas->rows);
    if (columns <= 0 || top >= bottom)
        return;
    struct cell *first = canvas_at(canvas, left, top);
    for (int i = 0; i < columns; i++)
        first[i] = cell;
    for (int row = top + 1; row < bottom; row++)
        memcpy(canvas_at(canvas, left, row), first, (size_t)columns * sizeof cell);
}

void canvas_clear(const struct canvas *canvas)
{
    canvas_fill(canvas, (struct rect){0, 0, canvas->columns, canvas->rows}, ' ', STYLE_BACKGROUND);
}

/* Draws up to `end` or a newline, and returns the column after that. */
static int put_text(const struct canvas *canvas, int column, int row, const char *text,
                    const char *end, unsigned style)
{
    struct cell blank = make_cell(canvas->theme, ' ', style);
    struct cell letter = make_cell(canvas->theme, '?', style);
    for (; text < end && *text != '\n' && column < canvas->columns; column++) {
        bool is_plain = *text >= ' ' && *text <= '~';
        char glyph = (char)(is_plain ? *text++ : text_to_ascii(text_next_character(&text)));
        struct cell *cell = canvas_at(canvas, column, row);
        if (cell) {
            *cell = glyph == ' ' ? blank : letter;
            cell->glyph = (uint8_t)glyph;
        }
    }
    return column;
}

int canvas_text(const struct canvas *canvas, int column, int row, const char *text, unsigned style)
{
    return put_text(canvas, column, row, text, text + strlen(text), style);
}

void canvas_text_centred(const struct canvas *canvas, int row, const char *text, unsigned style)
{
    canvas_text(canvas, int_max(0, (canvas->columns - text_width(text)) / 2), row, text, style);
}

void canvas_text_right(const struct canvas *canvas, int row, const char *text, unsigned style)
{
    canvas_text(canvas, int_max(0, canvas->columns - text_width(text)), row, text, style);
}

/* Where a line that starts at `text` ends, if it may be `columns` long. */
static const char *line_end(const char *text, int columns)
{
    const char *last_space = NULL;
    for (int column = 0; *text && *text != '\n'; column++) {
        if (*text == ' ')
            last_space = text;
        if (column >= int_max(columns, 1))
            return last_space ? last_space : text;
        text_next_character(&text);
    }
    return text;
}

static int draw_paragraph(const struct canvas *canvas, int row, const char *text, unsigned style,
                          bool is_centred)
{
    for (; *text && row < canvas->rows; row++) {
        const char *end = line_end(text, canvas->columns);
        int spare = is_centred ? canvas->columns : 0;
        for (const char *rest = text; is_centred && rest < end; spare--)
            text_next_character(&rest);
        put_text(canvas, spare / 2, row, text, end, style);
        text = end + (*end == ' ' || *end == '\n');
    }
    return row;
}

int canvas_paragraph(const struct canvas *canvas, int row, const char *text, unsigned style)
{
    return draw_paragraph(canvas, row, text, style, false);
}

int canvas_paragraph_centred(const struct canvas *canvas, int row, const char *text, unsigned style)
{
    return draw_paragraph(canvas, row, text, style, true);
}

void canvas_stretch(const struct canvas *canvas, int column, int row, int columns, unsigned style)
{
    int count = (int)strlen(canvas->theme->styles[style].glyphs);
    for (int i = 0; i < columns; i++) {
        int index = count < 3 ? i : 1 + (i + count - 3) % (count - 2);
        if (count >= 3 && columns >= 3 && (i == 0 || i == columns - 1))
            index = i == 0 ? 0 : count - 1;
        canvas_put(canvas, column + i, row, theme_glyph(canvas->theme, style, (unsigned)index),
                   style);
    }
}

static int frame_glyph(const struct canvas *canvas, unsigned style, unsigned index, int drawn)
{
    return canvas->look == LOOK_BLOCKS ? drawn : theme_glyph(canvas->theme, style, index);
}

void canvas_frame(const struct canvas *canvas, struct rect area, unsigned style)
{
    if (area.columns <= 0 || area.rows <= 0)
        return;
    int rail = frame_glyph(canvas, style, 1, u'─');
    int side = frame_glyph(canvas, style, 2, u'│');
    int right = area.column + area.columns - 1;
    int bottom = area.row + area.rows - 1;
    struct cell side_cell = make_cell(canvas->theme, side, style);
    for (int row = area.row + 1; row < bottom; row++) {
        put_cell(canvas, area.column, row, side_cell);
        put_cell(canvas, right, row, side_cell);
    }
    canvas_fill(canvas, (struct rect){area.column, area.row, area.columns, 1}, rail, style);
    canvas_fill(canvas, (struct rect){area.column, bottom, area.columns, 1}, rail, style);
    /* Where corners coincide, the top and the left win. */
    canvas_put(canvas, right, bottom, frame_glyph(canvas, style, 0, u'╯'), style);
    canvas_put(canvas, area.column, bottom, frame_glyph(canvas, style, 0, u'╰'), style);
    canvas_put(canvas, right, area.row, frame_glyph(canvas, style, 0, u'╮'), style);
    canvas_put(canvas, area.column, area.row, frame_glyph(canvas, style, 0, u'╭'), style);
}

/* Text has no reverse video, so a cell that needs it is given as the nearest that does not. */
static int glyph_as_text(const struct canvas *canvas, const struct cell *cell)
{
    if (canvas->look == LOOK_ASCII || !(cell->emphasis & EMPHASIS_SOLID))
        return cell->glyph;
    return cell->glyph == ' '            ? GLYPH_FULL
           : glyph_is_block(cell->glyph) ? glyph_inverse(cell->glyph)
                                         : cell->glyph;
}

void canvas_row_text(const struct canvas *canvas, int row, struct buffer *out)
{
    int end = canvas->columns;
    while (end > 0 && glyph_as_text(canvas, canvas_at(canvas, end - 1, row)) == ' ')
        end--;
    for (int column = 0; column < end; column++)
        buffer_add_character(out, (uint16_t)glyph_as_text(canvas, canvas_at(canvas, column, row)));
}
