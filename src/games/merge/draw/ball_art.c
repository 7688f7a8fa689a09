#include "games/merge/draw/ball_art.h"

#include <string.h>

#include "games/merge/style.h"

/* Rows beyond this share of the radius have slanted ends. */
#define SHOULDER FIXED_RATIO(45, 100)

static void draw_label(const struct canvas *canvas, struct ball_art art, struct rect box)
{
    int width = text_width(art.label);
    int column = box.column + (box.columns - width) / 2;
    int row = box.row + (box.rows - 1) / 2;
    if (box.columns >= width + 6)
        canvas_fill(canvas, (struct rect){column - 1, row, width + 2, 1}, ' ', art.label_style);
    canvas_text(canvas, column, row, art.label, art.label_style);
}

static char fill_or(struct ball_art art, char glyph)
{
    return (char)(art.fill ? art.fill : glyph);
}

static void draw_sprite(const struct canvas *canvas, struct ball_art art, struct rect box)
{
    int width = text_width(art.label);
    int rings = int_max(1, (box.columns - width) / 2);
    box.columns = width + 2 * rings;
    box.column = fixed_round(art.centre.x - FIXED(box.columns) / 2);
    canvas_fill(canvas, (struct rect){box.column, box.row, rings, 1}, fill_or(art, '('), art.style);
    canvas_fill(canvas, (struct rect){box.column + rings + width, box.row, rings, 1},
                fill_or(art, ')'), art.style);
    canvas_text(canvas, box.column + rings, box.row, art.label, art.label_style);
}

/* `at` is within the unit circle. The light is above and to the left. */
static void draw_surface(const struct canvas *canvas, struct ball_art art, int column, int row,
                         struct vec at, char outline)
{
    static const int brightness[] = {100, 100, 82, 62};
    struct vec light = {-FIXED_RATIO(2, 5), -FIXED_RATIO(1, 2)};
    int band = int_min(3, fixed_floor(vec_length(vec_sub(at, light)) * 5 / 2));
    char inside = fill_or(art, theme_glyph(canvas->theme, MERGE_STYLE_SHADE, (unsigned)band));
    canvas_put_shaded(canvas, column, row, (char)(outline ? outline : inside), art.style,
                      art.fill || art.is_flat ? 100 : brightness[band]);
}

static void draw_row(const struct canvas *canvas, struct ball_art art, struct rect box, int row)
{
    fixed y = FIXED(2 * row + 1 - box.rows) / box.rows;
    fixed half = fixed_root(fixed_square(FIXED_ONE) - fixed_square(y));
    int inset = fixed_floor((FIXED_ONE - half) * box.columns / 2 + FIXED_ONE / 8);
    const char *ends = y < -SHOULDER ? "/\\" : y > SHOULDER ? "\\/" : "()";
    for (int column = inset; column < box.columns - inset; column++) {
        char outline = '\0';
        if (column == inset || column == box.columns - inset - 1)
            outline = ends[column != inset];
        else if (row == box.rows - 1)
            outline = '_';
        else if (row == 0 && box.rows > 2)
            outline = '"';
        struct vec at = {FIXED(2 * column + 1 - box.columns) / box.columns, y};
        draw_surface(canvas, art, box.column + column, box.row + row, at, outline);
        /* A slanted end is half outside the ball, and shows as a line on the table. */
        if (outline && strchr("/\\", outline) && !art.is_flat)
            canvas_put_outline(canvas, box.column + column, box.row + row, outline, art.style);
    }
}

void merge_draw_ball(const struct canvas *canvas, struct ball_art art)
{
    struct rect box = {.columns = int_max(1, fixed_round(2 * art.rows)),
                       .rows = int_max(1, fixed_floor(art.rows + FIXED_ONE / 3))};
    box.column = fixed_round(art.centre.x - FIXED(box.columns) / 2);
    box.row = fixed_round(art.centre.y - FIXED(box.rows) / 2);
    if (box.rows == 1) {
        draw_sprite(canvas, art, box);
        return;
    }
    for (int row = 0; row < box.rows; row++)
        draw_row(canvas, art, box, row);
    draw_label(canvas, art, box);
}
