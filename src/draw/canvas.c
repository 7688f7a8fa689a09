#include "draw/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "draw/colour.h"

struct canvas canvas_new(struct extent size)
{
    size_t count = (size_t)size.columns * (size_t)size.rows;
    return (struct canvas){memory_zeroed(count, sizeof(struct cell)),
                           size.columns,
                           size.rows,
                           size.columns,
                           0,
                           0,
                           NULL};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

struct cell *canvas_at(const struct canvas *canvas, int column, int row)
{
    if (column < 0 || column >= canvas->columns || row < 0 || row >= canvas->rows)
        return NULL;
    return &canvas->cells[row * canvas->stride + column];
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

static struct cell make_cell(const struct theme *theme, char glyph, unsigned style)
{
    struct paint paint = theme->looks[style].paint;
    uint8_t paper = paint.has_paper ? paint.paper : theme->looks[STYLE_BACKGROUND].paint.paper;
    /* Blanks that look alike are made equal, so that the terminal is never sent one for another. */
    if (glyph == ' ' && !paint.has_paper && !(paint.emphasis & EMPHASIS_SOLID))
        paint = theme->looks[STYLE_BACKGROUND].paint;
    return (struct cell){glyph, paint.ink, paper, paint.emphasis, style == STYLE_BACKGROUND};
}

void canvas_put(const struct canvas *canvas, int column, int row, char glyph, unsigned style)
{
    struct cell *cell = canvas_at(canvas, column, row);
    if (cell)
        *cell = make_cell(canvas->theme, glyph, style);
}

void canvas_decorate(const struct canvas *canvas, int column, int row, char glyph, unsigned style)
{
    struct cell *cell = canvas_at(canvas, column, row);
    if (cell && cell->is_scenery) {
        *cell = make_cell(canvas->theme, glyph, style);
        cell->is_scenery = true;
    }
}

void canvas_put_shaded(const struct canvas *canvas, int column, int row, char glyph, unsigned style,
                       int percent)
{
    struct cell *cell = canvas_at(canvas, column, row);
    canvas_put(canvas, column, row, glyph, style);
    if (cell && percent < 100 && canvas->theme->looks[style].paint.has_paper)
        cell->paper = colour_darken(cell->paper, percent);
}

void canvas_put_outline(const struct canvas *canvas, int column, int row, char glyph,
                        unsigned style)
{
    struct paint paint = canvas->theme->looks[style].paint;
    struct cell *cell = canvas_at(canvas, column, row);
    if (cell)
        *cell =
            (struct cell){glyph, paint.has_paper ? paint.paper : paint.ink,
                          canvas->theme->looks[STYLE_BACKGROUND].paint.paper, EMPHASIS_BOLD, false};
}

void canvas_restyle(const struct canvas *canvas, int column, int row, unsigned style)
{
    const struct cell *cell = canvas_at(canvas, column, row);
    if (cell)
        canvas_put(canvas, column, row, cell->glyph, style);
}

void canvas_mark(const struct canvas *canvas, int column, int row, unsigned style, unsigned index)
{
    canvas_put(canvas, column, row, theme_glyph(canvas->theme, style, index), style);
}

void canvas_fill(const struct canvas *canvas, struct rect area, char glyph, unsigned style)
{
    struct cell cell = make_cell(canvas->theme, glyph, style);
    int right = int_min(area.column + area.columns, canvas->columns);
    int bottom = int_min(area.row + area.rows, canvas->rows);
    for (int row = int_max(area.row, 0); row < bottom; row++)
        for (int column = int_max(area.column, 0); column < right; column++)
            canvas->cells[row * canvas->stride + column] = cell;
}

void canvas_clear(const struct canvas *canvas)
{
    canvas_fill(canvas, (struct rect){0, 0, canvas->columns, canvas->rows}, ' ', STYLE_BACKGROUND);
}

int canvas_text(const struct canvas *canvas, int column, int row, const char *text, unsigned style)
{
    while (*text && *text != '\n' && column < canvas->columns)
        canvas_put(canvas, column++, row, text_to_ascii(text_next_character(&text)), style);
    return column;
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

int canvas_paragraph(const struct canvas *canvas, int row, const char *text, unsigned style)
{
    for (; *text && row < canvas->rows; row++) {
        const char *end = line_end(text, canvas->columns);
        for (int column = 0; text < end; column++)
            canvas_put(canvas, column, row, text_to_ascii(text_next_character(&text)), style);
        text += *text == ' ' || *text == '\n';
    }
    return row;
}

void canvas_stretch(const struct canvas *canvas, int column, int row, int columns, unsigned style)
{
    int count = (int)strlen(canvas->theme->looks[style].glyphs);
    for (int i = 0; i < columns; i++) {
        int index = count < 3 ? i : 1 + (i + count - 3) % (count - 2);
        if (count >= 3 && columns >= 3 && (i == 0 || i == columns - 1))
            index = i == 0 ? 0 : count - 1;
        canvas_mark(canvas, column + i, row, style, (unsigned)index);
    }
}

void canvas_frame(const struct canvas *canvas, struct rect area, unsigned style)
{
    for (int row = 0; row < area.rows; row++) {
        bool is_rail = row == 0 || row == area.rows - 1;
        for (int column = 0; column < area.columns; column++) {
            bool is_side = column == 0 || column == area.columns - 1;
            if (is_rail || is_side)
                canvas_mark(canvas, area.column + column, area.row + row, style,
                            is_rail ? !is_side : 2);
        }
    }
}

void canvas_stars(const struct canvas *canvas, uint64_t seed, int count)
{
    enum { PLACES = 1000 };
    struct rng rng = {seed};
    for (int i = 0; i < count; i++) {
        int column = rng_between(&rng, 0, PLACES - 1) * canvas->columns / PLACES;
        int row = rng_between(&rng, 0, PLACES - 1) * canvas->rows / PLACES;
        char glyph = theme_glyph(canvas->theme, STYLE_STAR, (unsigned)i);
        canvas_decorate(canvas, column, row, glyph, STYLE_STAR);
    }
}

void canvas_row_text(const struct canvas *canvas, int row, struct buffer *out)
{
    int end = canvas->columns;
    while (end > 0 && canvas_at(canvas, end - 1, row)->glyph == ' ')
        end--;
    for (int column = 0; column < end; column++)
        buffer_add(out, &canvas_at(canvas, column, row)->glyph, 1);
}
