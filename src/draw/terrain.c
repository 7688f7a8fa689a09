#include "draw/terrain.h"

#include <string.h>

#include "draw/glyph.h"

#define RIM_EIGHTHS 2

/* Both edges are rounded, and not the size, so that neighbours meet. It has at least one part. */
static struct rect parts_of(struct box box, int per_cell)
{
    struct rect area = {fixed_round(box.min.x * per_cell), fixed_round(box.min.y * per_cell), 0, 0};
    area.columns = fixed_round(box.max.x * per_cell) - area.column;
    area.rows = fixed_round(box.max.y * per_cell) - area.row;
    if (area.columns < 1)
        area.column = fixed_floor((box.min.x + box.max.x) / 2 * per_cell);
    if (area.rows < 1)
        area.row = fixed_floor((box.min.y + box.max.y) / 2 * per_cell);
    return (struct rect){area.column, area.row, int_max(1, area.columns), int_max(1, area.rows)};
}

static void raise_cell(struct cell *cell, struct paint paint, bool is_rim)
{
    if (cell && is_rim)
        *cell = (struct cell){.glyph = (uint16_t)glyph_lower_eighths(MOSAIC_PARTS - RIM_EIGHTHS),
                              .ink = paint.paper,
                              .paper = paint.ink};
    else if (cell)
        cell->emphasis |= EMPHASIS_SOLID;
}

static void draw_pattern(const struct canvas *canvas, struct rect area, struct vec zero,
                         struct terrain terrain)
{
    const char *glyphs = canvas->theme->styles[terrain.pattern].glyphs;
    int count = (int)strlen(glyphs);
    for (int row = area.row; row < area.row + area.rows; row++) {
        bool is_staggered = count > 2 && (row - fixed_round(zero.y)) % 2;
        int start = fixed_round(zero.x) + (is_staggered ? count / 2 : 0);
        for (int column = area.column; column < area.column + area.columns; column++)
            canvas_brush(canvas, column, row, count ? glyphs[int_wrap(column - start, count)] : ' ',
                         terrain.brush);
    }
}

void terrain_draw(struct mosaic *mosaic, const struct canvas *canvas, struct box box,
                  struct vec zero, struct terrain terrain)
{
    bool is_fine = canvas->look == LOOK_BLOCKS;
    if (is_fine && box.max.y - box.min.y < FIXED_ONE) {
        struct rect area = parts_of(box, 2);
        for (int i = 0; i < area.columns * area.rows; i++)
            mosaic_cover_quadrant(mosaic, canvas, area.column + i % area.columns,
                                  area.row + i / area.columns, terrain.brush);
        return;
    }
    struct rect area = parts_of(box, 1);
    struct paint paint = canvas->theme->styles[terrain.brush.style].paint;
    mosaic_settle(mosaic);
    draw_pattern(canvas, area, zero, terrain);
    if (!is_fine || !paint.has_paper || terrain.relief == RELIEF_FLAT)
        return;
    for (int row = 0; row < area.rows; row++)
        for (int column = 0; column < area.columns; column++)
            raise_cell(canvas_at(canvas, area.column + column, area.row + row), paint,
                       row == 0 && terrain.relief == RELIEF_TOP);
}
