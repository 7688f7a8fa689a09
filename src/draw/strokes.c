#include "draw/strokes.h"

#include <string.h>

#include "draw/glyph.h"

#define DOTS_ACROSS 2
#define DOTS_DOWN 4

enum slope { SLOPE_HIGH, SLOPE_MIDDLE, SLOPE_LOW, SLOPE_RISING, SLOPE_FALLING, SLOPE_UPRIGHT };

void strokes_put(const struct canvas *canvas, int column, int row, int glyph, struct brush brush)
{
    struct cell *cell = canvas_at(canvas, column, row);
    bool is_scenery = brush.traits & BRUSH_SCENERY;
    if (!cell || (is_scenery && !cell->is_scenery))
        return;
    canvas_ink(canvas, column, row, glyph, brush.style);
    cell->is_scenery = is_scenery;
}

static void add_braille(const struct canvas *canvas, struct vec place, struct brush brush)
{
    static const uint8_t bits[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    int column = fixed_floor(place.x);
    int row = fixed_floor(place.y);
    const struct cell *cell = canvas_at(canvas, column, row);
    if (!cell)
        return;
    /* Dots join those of their kind, and take the place of a backdrop's. */
    bool joins = glyph_is_braille(cell->glyph) &&
                 (!cell->is_scenery ||
                  cell->ink == paint_main_colour(canvas->theme->styles[brush.style].paint));
    int bit = bits[(place.y - FIXED(row)) * DOTS_DOWN / FIXED_ONE]
                  [(place.x - FIXED(column)) * DOTS_ACROSS / FIXED_ONE];
    strokes_put(canvas, column, row, (joins ? cell->glyph : GLYPH_NO_DOTS) | bit, brush);
}

void strokes_dot(const struct canvas *canvas, struct vec place, struct brush brush, char glyph)
{
    if (canvas->look == LOOK_BLOCKS)
        add_braille(canvas, place, brush);
    else
        strokes_put(canvas, fixed_floor(place.x), fixed_floor(place.y), glyph, brush);
}

static enum slope slope_of(struct vec span, fixed y, struct brush brush)
{
    if ((brush.traits & BRUSH_DOTTED) || int_abs(span.y) <= int_abs(span.x) / 20 * 9)
        return (enum slope)(int_wrap(y, FIXED_ONE) * 3 / FIXED_ONE);
    if (int_abs(span.x) < int_abs(span.y) / 5 * 2)
        return SLOPE_UPRIGHT;
    return (span.x < 0) == (span.y < 0) ? SLOPE_FALLING : SLOPE_RISING;
}

static char glyph_of(const struct theme *theme, enum slope slope, struct brush brush)
{
    static const unsigned among_four[] = {0, 0, 0, 3, 1, 2};
    size_t count = strlen(theme->styles[brush.style].glyphs);
    bool is_dotted = brush.traits & BRUSH_DOTTED;
    if (count == 0)
        return (is_dotted ? "':." : "\"-_/\\|")[slope];
    return theme_glyph(theme, brush.style, count == 4 && !is_dotted ? among_four[slope] : slope);
}

/* A line is walked along its longer axis, through the middle of each column or row of a lattice, so
 * that it is the same line wherever it starts and ends. */
struct walk {
    struct vec from, span;
    bool is_level;
    int per_cell; /* of the lattice, on that axis */
    int first, last;
};

static struct walk plan_walk(const struct canvas *canvas, struct vec from, struct vec to)
{
    struct extent lattice = canvas->look == LOOK_BLOCKS ? (struct extent){DOTS_ACROSS, DOTS_DOWN}
                                                        : (struct extent){1, 1};
    struct walk walk = {.from = from, .span = vec_sub(to, from)};
    walk.is_level = int_abs(walk.span.x) / lattice.rows >= int_abs(walk.span.y) / lattice.columns;
    walk.per_cell = walk.is_level ? lattice.columns : lattice.rows;
    fixed start = walk.is_level ? int_min(from.x, to.x) : int_min(from.y, to.y);
    fixed end = walk.is_level ? int_max(from.x, to.x) : int_max(from.y, to.y);
    fixed limit = FIXED((walk.is_level ? canvas->columns : canvas->rows) + 1);
    walk.first = fixed_round(int_clamp(start, -FIXED_ONE, limit) * walk.per_cell);
    walk.last =
        int_max(walk.first, fixed_round(int_clamp(end, -FIXED_ONE, limit) * walk.per_cell) - 1);
    return walk;
}

static fixed follow(fixed from, fixed span, fixed gone, fixed whole)
{
    return whole ? from + fixed_scale(span, int_clamp(gone, int_min(0, whole), int_max(0, whole)),
                                      whole)
                 : from;
}

static struct vec step_of(const struct walk *walk, int step)
{
    fixed along = (FIXED(step) + FIXED_HALF) / walk->per_cell;
    struct vec from = walk->from;
    struct vec span = walk->span;
    return walk->is_level ? (struct vec){along, follow(from.y, span.y, along - from.x, span.x)}
                          : (struct vec){follow(from.x, span.x, along - from.y, span.y), along};
}

void strokes_line(const struct canvas *canvas, struct vec from, struct vec to, struct brush brush)
{
    struct walk walk = plan_walk(canvas, from, to);
    for (int step = walk.first; step <= walk.last; step++) {
        struct vec at = step_of(&walk, step);
        if (canvas->look == LOOK_ASCII)
            strokes_put(canvas, fixed_floor(at.x), fixed_floor(at.y),
                        glyph_of(canvas->theme, slope_of(walk.span, at.y, brush), brush), brush);
        else if (!(brush.traits & BRUSH_DOTTED) || step % 2 == 0)
            add_braille(canvas, at, brush);
    }
}
