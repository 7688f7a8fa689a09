#include "draw/backdrop.h"

#include <string.h>

#include "base/rng.h"
#include "draw/strokes.h"

#define MOST_ROWS 6

static const struct pattern {
    int cells_per_speck; /* 0 for none */
    bool is_horizon;     /* the art stands on the bottom, and does not repeat upward */
    const char *specks;  /* NULL for the style's own, or braille */
    const char *art[MOST_ROWS];
} patterns[] = {
    [BACKDROP_STARS] = {60},
    [BACKDROP_NONE] = {0},
    [BACKDROP_RAIN] = {28, .specks = "/,/'"},
    [BACKDROP_GRID] = {.art = {"            ", "     +      ", "            ", "            "}},
    [BACKDROP_COMB] = {.art = {" /      \\____", "/       /    ", "\\       \\    ",
                               " \\______/    "}},
    [BACKDROP_LEAVES] = {30, .specks = ";,`'"},
    [BACKDROP_GRASS] = {34, .specks = "\",.'"},
    [BACKDROP_WAVES] = {90,
                        true,
                        NULL,
                        {"      ~~             ~          ", " ~          ~~~           ~~    ",
                         "    ~~~~          ~~~~       ~~ ", "~~~      ~~~~~          ~~~~    "}},
    [BACKDROP_HILLS] = {70,
                        true,
                        NULL,
                        {"          /\\                                ",
                         "     /\\  /  \\                   /\\          ",
                         "    /  \\/    \\       .--.      /  \\_        ",
                         "_.-'    \\     `-._.-'    `-._ /     `--.____"}},
    [BACKDROP_CITY] = {70,
                       true,
                       NULL,
                       {"         _|_                         ",
                        "  ___   |   |          ____          ",
                        " | . |  | . |__       | .  |    __   ",
                        " | . |__| .   .| ____ |  . |___|. |  ",
                        "_|             ||.  .||           |__"}},
    [BACKDROP_EMBERS] = {30, .specks = "',^`"},
};

static void put_faint(const struct canvas *canvas, int column, int row, int glyph)
{
    struct cell *cell = canvas_at(canvas, column, row);
    if (glyph == ' ' || !cell || !cell->is_scenery)
        return;
    canvas_decorate(canvas, column, row, glyph, STYLE_STAR);
    cell->emphasis |= EMPHASIS_FAINT;
}

static void draw_art(const struct canvas *canvas, const struct pattern *pattern, int height)
{
    int top = pattern->is_horizon ? canvas->rows - height : 0;
    for (int row = top; row < canvas->rows; row++) {
        const char *line = pattern->art[(row - top) % height];
        int width = (int)strlen(line);
        for (int column = 0; column < canvas->columns; column++)
            put_faint(canvas, column, row, line[column % width]);
    }
}

void backdrop_draw(const struct canvas *canvas, uint64_t seed)
{
    const struct pattern *pattern = &patterns[canvas->theme->backdrop];
    int height = 0;
    while (height < MOST_ROWS && pattern->art[height])
        height++;
    if (height)
        draw_art(canvas, pattern, height);

    struct rng rng = {seed};
    int sky = canvas->rows - height;
    for (int i = 0;
         pattern->cells_per_speck && i < canvas->columns * sky / pattern->cells_per_speck; i++) {
        struct vec place = {rng_between(&rng, 0, FIXED_ONE - 1) * canvas->columns, 0};
        place.y = rng_between(&rng, 0, FIXED_ONE - 1) * sky;
        if (pattern->specks)
            put_faint(canvas, fixed_floor(place.x), fixed_floor(place.y),
                      pattern->specks[(size_t)i % strlen(pattern->specks)]);
        else
            strokes_dot(canvas, place, (struct brush){STYLE_STAR, BRUSH_SCENERY},
                        theme_glyph(canvas->theme, STYLE_STAR, (unsigned)i));
    }
}
