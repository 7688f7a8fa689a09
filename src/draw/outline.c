#include "draw/outline.h"

#include <string.h>

#include "draw/strokes.h"

/* In rows. Below this an ellipse is a row of glyphs. */
#define LEAST_OUTLINED_RADIUS FIXED_HUNDREDTHS(60)
/* Narrower ones have an odd number of columns, so that a label sits in their middle. */
#define LEAST_EVEN_COLUMNS 8

struct ellipse {
    struct vec centre, radii;
};

/* The glyphs of one row of an outline: its two ends, and what lies between. */
struct band {
    const char *left, *right;
    char middle; /* 0 for the inside */
};

/* Half its extent along one axis, at `offset` from its centre along the other. */
static fixed half_chord(fixed radius, fixed other_radius, fixed offset)
{
    return fixed_scale(radius, fixed_root(fixed_square(other_radius) - fixed_square(offset)),
                       other_radius);
}

/* The outline runs through the middle of the outermost cells. Its size depends on nothing but the
 * radii, so a shape that moves does not shimmer. */
static struct rect box_of(struct ellipse shape)
{
    fixed width = 2 * shape.radii.x + FIXED_HALF;
    struct rect box = {.columns = fixed_round(width),
                       .rows = int_max(3, fixed_round(2 * shape.radii.y + FIXED_TENTHS(6)))};
    if (box.columns < LEAST_EVEN_COLUMNS)
        box.columns = int_max(3, fixed_floor(width / 2) * 2 + 1);
    box.column = fixed_round(shape.centre.x - FIXED(box.columns) / 2);
    box.row = fixed_round(shape.centre.y - FIXED(box.rows) / 2);
    return box;
}

static int inset_of(struct rect box, int row)
{
    fixed offset = FIXED(2 * row + 1 - box.rows) / 2;
    fixed half =
        half_chord(FIXED(box.columns) / 2, FIXED(box.rows - 1) / 2 + FIXED_ONE / 3, offset);
    int inset = fixed_round(FIXED(box.columns) / 2 - half - FIXED_ONE / 16);
    bool is_cap = row == 0 || row == box.rows - 1;
    return is_cap ? int_clamp(inset, 1, int_max(1, (box.columns - 3) / 2)) : inset;
}

static struct band band_of(struct rect box, int row)
{
    int width = box.columns - 2 * inset_of(box, row);
    bool is_upper = 2 * row + 1 < box.rows;
    if (row == 0)
        return width < 3   ? (struct band){"", "", '_'}
               : width < 7 ? (struct band){".", ".", '-'}
                           : (struct band){".-", "-.", '"'};
    if (row == box.rows - 1)
        return width < 3   ? (struct band){"", "", '"'}
               : width < 7 ? (struct band){"`", "'", '-'}
                           : (struct band){"`-", "-'", '_'};
    int off_middle = int_abs(2 * row + 1 - box.rows);
    if (off_middle == 0 && box.rows <= 5)
        return (struct band){"(", ")", 0};
    if (box.rows > 4 && off_middle * 10 < box.rows * 3)
        return (struct band){"|", "|", 0};
    if (inset_of(box, is_upper ? row - 1 : row + 1) - inset_of(box, row) >= 2 && box.rows > 4)
        return is_upper ? (struct band){".'", "`.", 0} : (struct band){"`.", ".'", 0};
    return is_upper ? (struct band){"/", "\\", 0} : (struct band){"\\", "/", 0};
}

static void draw_outlined(const struct canvas *canvas, struct ellipse shape, struct brush brush)
{
    struct rect box = box_of(shape);
    const char *glyphs = canvas->theme->styles[brush.style].glyphs;
    for (int row = int_max(0, -box.row); row < box.rows && box.row + row < canvas->rows; row++) {
        struct band band = band_of(box, row);
        int inset = inset_of(box, row);
        int width = box.columns - 2 * inset;
        int end = (int)strlen(band.left);
        for (int i = 0; i < width; i++) {
            int glyph = i < end            ? band.left[i]
                        : i >= width - end ? band.right[i - (width - end)]
                        : band.middle      ? band.middle
                        : *glyphs          ? *glyphs
                                           : ':';
            /* A cap is mostly air, so it gives way to a neighbour. */
            const struct cell *cell = canvas_at(canvas, box.column + inset + i, box.row + row);
            if (cell && (!band.middle || cell->is_scenery || cell->glyph == ':' ||
                         cell->glyph == ' ' || (brush.traits & BRUSH_VITAL)))
                strokes_put(canvas, box.column + inset + i, box.row + row, glyph, brush);
        }
    }
}

static void draw_flat(const struct canvas *canvas, struct ellipse shape, struct brush brush)
{
    int columns = int_max(1, fixed_round(2 * shape.radii.x));
    int left = fixed_round(shape.centre.x - FIXED(columns) / 2);
    int row = fixed_floor(shape.centre.y);
    const char *glyphs = canvas->theme->styles[brush.style].glyphs;
    fixed within = shape.centre.y - FIXED(row);
    /* The middle glyph is the easiest to see, so it takes half of the row. */
    unsigned height = within < FIXED_ONE / 4 ? 0 : within < FIXED_ONE * 3 / 4 ? 1 : 2;
    for (int i = 0; i < columns; i++) {
        int glyph = *glyphs       ? theme_glyph(canvas->theme, brush.style, height)
                    : columns > 1 ? ' '
                                  : 'o';
        if (columns > 1 && (i == 0 || i == columns - 1))
            glyph = i ? ')' : '(';
        canvas_brush(canvas, left + i, row, glyph, brush);
    }
}

/* Marks the scenery that an ellipse reaches into, each cell on the side where it does. */
static void spill(const struct canvas *canvas, struct vec centre, struct vec radii, unsigned style)
{
    int last_row = fixed_floor(centre.y + radii.y - 1);
    for (int row = fixed_floor(centre.y - radii.y); row <= last_row; row++) {
        fixed offset = int_clamp(centre.y, FIXED(row), FIXED(row + 1)) - centre.y;
        fixed half = int_max(1, half_chord(radii.x, radii.y, offset));
        int last_column = fixed_floor(centre.x + half - 1);
        for (int column = fixed_floor(centre.x - half); column <= last_column; column++) {
            const struct cell *cell = canvas_at(canvas, column, row);
            int side = FIXED(column) + FIXED_HALF < centre.x ? '(' : ')';
            if (cell && cell->is_scenery)
                canvas_ink(canvas, column, row, offset < 0 ? '_' : offset > 0 ? '"' : side, style);
        }
    }
}

void outline_ellipse(const struct canvas *canvas, struct vec centre, struct vec radii,
                     struct brush brush)
{
    (radii.y < LEAST_OUTLINED_RADIUS ? draw_flat : draw_outlined)(
        canvas, (struct ellipse){centre, radii}, brush);
    if (brush.traits & BRUSH_VITAL)
        spill(canvas, centre, radii, brush.style);
}
