#include "draw/tracing.h"

#include <string.h>

#include "draw/glyph.h"

/* Glyphs that reach from side to side, and those that are a pattern for an area. */
#define LEVELS "_-=~+"
#define TEXTURES "#%$X:"

enum arm { ARM_UP = 1, ARM_DOWN = 2, ARM_LEFT = 4, ARM_RIGHT = 8 };

/* By their set of arms. */
static const uint16_t joints[] = u" ╵╷│╴┘┐┤╶└┌├─┴┬┼";

/* One glyph of the art, and the cells that it has. */
struct plot {
    const struct stencil *stencil;
    int x, y;
    char glyph;
    unsigned style;
    int column, top, middle, bottom;
    int half; /* the columns on each side of its own */
};

static bool is_fine(const struct plot *plot)
{
    return picture_is_fine(plot->stencil->picture);
}

static void put(const struct plot *plot, int aside, int row, int glyph)
{
    if (is_fine(plot))
        glyph = glyph == '/' ? u'╱' : glyph == '\\' ? u'╲' : glyph == '=' ? u'═' : glyph;
    (stencil_is_flesh(plot->stencil, plot->x, plot->y) ? stencil_fill : stencil_put)(
        plot->stencil, plot->column + aside, row, glyph, plot->style);
}

static void put_row(const struct plot *plot, int half, int row, int glyph)
{
    for (int aside = -half; aside <= half; aside++)
        put(plot, aside, row, glyph);
}

static void put_column(const struct plot *plot, int glyph, int last)
{
    for (int row = plot->top; row <= plot->bottom; row++)
        put(plot, 0, row, row < plot->bottom ? glyph : last);
}

/* A joint takes only a cell that is blank or has one already. */
static void join(const struct plot *plot, int aside, int row, unsigned arms)
{
    const struct cell *cell = canvas_at(&plot->stencil->picture->field, plot->column + aside, row);
    for (unsigned old = 0; cell && old < COUNT_OF(joints) - 1; old++) {
        if (joints[old] == cell->glyph) {
            put(plot, aside, row, joints[old | arms]);
            return;
        }
    }
}

static bool is_post(const struct plot *plot, int aside, int down)
{
    char glyph = stencil_glyph(plot->stencil, plot->x + aside, plot->y + down);
    return glyph == '|' || glyph == '+';
}

static void trace_level(const struct plot *plot)
{
    int row = plot->glyph == '_' ? plot->bottom : plot->middle;
    if (!is_fine(plot) || plot->glyph == '=' || plot->glyph == '~') {
        put_row(plot, plot->half, row, plot->glyph == '+' ? '-' : plot->glyph);
        return;
    }
    for (int aside = -plot->half; aside <= plot->half; aside++)
        join(plot, aside, row, ARM_LEFT | ARM_RIGHT);
    /* It runs on to the middle of a post beside it, or of one that it is the lintel of. */
    for (int way = -1; way <= 1; way += 2) {
        if (!is_post(plot, way, 0) && !(plot->glyph == '_' && is_post(plot, way, 1)))
            continue;
        for (int out = plot->half + 1; out < plot->stencil->zoom; out++)
            join(plot, way * out, row, ARM_LEFT | ARM_RIGHT);
        join(plot, way * plot->stencil->zoom, row, way < 0 ? ARM_RIGHT : ARM_LEFT);
    }
}

/* Box drawing runs through the middle of a cell and `_` along its foot, so in blocks a post starts
 * and ends half a cell higher. */
static void trace_post(const struct plot *plot)
{
    for (int row = plot->top; row <= plot->bottom; row++) {
        if (is_fine(plot)) {
            join(plot, 0, row - 1, row > plot->top || plot->y > 0 ? ARM_DOWN : 0);
            join(plot, 0, row, ARM_UP);
        } else {
            put(plot, 0, row, row == plot->middle ? plot->glyph : '|');
        }
    }
}

static void trace_slant(const struct plot *plot)
{
    int way = plot->glyph == '/' ? 1 : -1;
    for (int row = plot->top; row <= plot->bottom; row++)
        put(plot, way * (plot->bottom - row - (plot->stencil->zoom - 1) / 2), row, plot->glyph);
    /* Two that lean together share their top cell. */
    if (plot->stencil->zoom % 2 == 0 && way < 0 &&
        stencil_glyph(plot->stencil, plot->x - 1, plot->y) == '/')
        put(plot, -plot->half, plot->top, '^');
}

/* One of ( ) < > { } */
static void trace_bend(const struct plot *plot)
{
    int zoom = plot->stencil->zoom;
    int opening = strchr("(<{", plot->glyph) ? 1 : -1;
    bool is_sharp = plot->glyph == '<' || plot->glyph == '>';
    for (int row = plot->top; row <= plot->bottom; row++) {
        int below = 2 * row - plot->top - plot->bottom;
        bool is_end = row == plot->top || row == plot->bottom;
        int glyph = (below < 0) == (opening > 0) ? '/' : '\\';
        if (is_sharp)
            put(plot, opening * (int_abs(below) / 2 - (zoom - 1) / 4), row,
                below ? glyph : plot->glyph);
        else
            put(plot, opening * (is_end && zoom > 2), row, is_end ? glyph : '|');
    }
}

static void trace_peak(const struct plot *plot)
{
    put(plot, 0, plot->top, '^');
    for (int down = 1; down <= plot->half; down++) {
        put(plot, -down, plot->top + down, '/');
        put(plot, down, plot->top + down, '\\');
    }
}

static void trace_round(struct plot plot, bool is_large)
{
    int zoom = plot.stencil->zoom;
    int half = zoom - !is_large;
    char face = stencil_face(plot.stencil, plot.glyph);
    for (int row = plot.top + 1; row <= plot.bottom - (zoom > 2); row++) {
        put_row(&plot, half, row, ' ');
        put(&plot, -half, row, '(');
        put(&plot, half, row, ')');
    }
    put(&plot, 0, plot.middle, is_large && face == ' ' ? plot.glyph : face);
    plot.style = plot.stencil->pen->face ? plot.stencil->pen->brush.style : plot.style;
    put_row(&plot, half - 1, plot.top, half > 1 ? '.' : '_');
    put_row(&plot, half - 2, plot.top, '-');
    if (zoom > 2) {
        put_row(&plot, half - 1, plot.bottom, '\'');
        put_row(&plot, half - 2, plot.bottom, '-');
    }
}

static void trace_texture(const struct plot *plot)
{
    int glyph = is_fine(plot) && plot->glyph == '#' ? u'▒' : plot->glyph;
    for (int row = plot->top; row <= plot->bottom; row++)
        put_row(plot, plot->half, row, glyph);
}

static void trace_mark(const struct plot *plot)
{
    char glyph = plot->glyph;
    int zoom = plot->stencil->zoom;
    bool is_sign = plot->stencil->pen->brush.traits & BRUSH_SCENERY;
    if ((zoom > 1 && stencil_roundness(plot->stencil, plot->x, plot->y) != ROUND_NOT) ||
        (glyph != '+' && strchr(LEVELS, glyph)))
        return;
    if (glyph == '|' || glyph == '+')
        trace_post(plot);
    else if (glyph == '/' || glyph == '\\')
        trace_slant(plot);
    else if (zoom > 1 && strchr("()<>{}", glyph))
        trace_bend(plot);
    else if (glyph == '^')
        trace_peak(plot);
    else if (glyph == '[' || glyph == ']')
        put_column(plot, glyph, glyph);
    else if (glyph == '!' && zoom > 1)
        put_column(plot, is_fine(plot) ? GLYPH_FULL : '|', is_fine(plot) ? u'▄' : 'o');
    else if (strchr(TEXTURES, glyph) && !(glyph == 'X' && is_sign))
        trace_texture(plot);
    else
        put(plot, 0, strchr("'`\"", glyph) ? plot->top : plot->middle,
            glyph == ART_HEAD ? stencil_face(plot->stencil, glyph) : glyph);
}

static void trace_if_body(const struct plot *plot)
{
    enum roundness roundness = stencil_roundness(plot->stencil, plot->x, plot->y);
    if (roundness == ROUND_SMALL || roundness == ROUND_LARGE)
        trace_round(*plot, roundness == ROUND_LARGE);
    if (!stencil_is_trunk(plot->stencil, plot->x, plot->y))
        return;
    for (int row = plot->top; row <= plot->bottom; row++) {
        put_row(plot, plot->half, row, '|');
        put_row(plot, plot->half - 1, row, '#');
    }
}

static void trace_text(const struct plot *plot)
{
    put(plot, 0, plot->top,
        plot->glyph == ART_HEAD ? stencil_face(plot->stencil, plot->glyph) : plot->glyph);
}

static void trace_if_level(const struct plot *plot)
{
    if (strchr(LEVELS, plot->glyph))
        trace_level(plot);
}

static void visit(const struct stencil *stencil, void (*trace)(const struct plot *))
{
    int zoom = stencil->zoom;
    for (int y = 0; y < stencil->art.rows; y++) {
        int top = stencil->row + y * zoom;
        for (int x = stencil->first; x < stencil->end; x++) {
            char glyph = stencil_glyph(stencil, x, y);
            if (glyph != ' ')
                trace(&(struct plot){stencil, x, y, glyph, stencil_style(stencil, glyph),
                                     stencil->column + x * zoom, top, top + zoom / 2,
                                     top + zoom - 1, zoom / 2});
        }
    }
}

void tracing_draw(const struct stencil *stencil)
{
    if (stencil->zoom == 1 && !picture_is_fine(stencil->picture)) {
        visit(stencil, trace_text);
        return;
    }
    /* In the columns that are shared, the later of these win. */
    visit(stencil, trace_if_level);
    visit(stencil, trace_mark);
    if (stencil->zoom > 1)
        visit(stencil, trace_if_body);
}

/* The cells on one axis whose middles lie between two places, and below `limit`. */
static void middles_between(fixed from, fixed to, int limit, int *first, int *last)
{
    *first = int_max(0, fixed_floor(int_min(from, to) + FIXED_HALF - 1));
    *last = int_min(limit - 1, fixed_floor(int_max(from, to) - FIXED_HALF));
}

/* For a stroke that is `y` down at the middle of a cell, and falls by `slope` across it. */
static int shallow_glyph(const struct canvas *field, fixed y, fixed slope)
{
    enum { DOTS_DOWN = 4 };
    static const char by_height[] = "''--.._";
    /* Two dots deep, by side and by the height of their middle. */
    static const uint8_t dots[2][DOTS_DOWN + 1] = {{1, 3, 6, 68, 64}, {8, 24, 48, 160, 128}};
    fixed within = int_wrap(y, FIXED_ONE);
    if (field->look == LOOK_ASCII)
        return by_height[within * (int)strlen(by_height) / FIXED_ONE];

    int left = int_clamp(fixed_round((within - slope / 4) * DOTS_DOWN), 0, DOTS_DOWN);
    int right = int_clamp(fixed_round((within + slope / 4) * DOTS_DOWN), 0, DOTS_DOWN);
    return GLYPH_NO_DOTS | dots[0][left] | dots[1][right];
}

/* Level runs and steep steps, which join as quadrants do. */
static void put_step(const struct stencil *stencil, int column, fixed y, fixed slope)
{
    int left = fixed_round(y - slope / 2);
    int right = fixed_round(y + slope / 2);
    int glyph = left == right ? glyph_lower_eighths(2) : left > right ? u'▞' : u'▚';
    stencil_ink(stencil, column, int_max(left, right) - 1, glyph, stencil->pen->brush.style);
}

void tracing_stroke(const struct stencil *stencil, struct vec from, struct vec to)
{
    const struct canvas *field = &stencil->picture->field;
    unsigned style = stencil->pen->brush.style;
    struct vec span = vec_sub(to, from);
    int first;
    int last;
    if (int_abs(span.y) < int_abs(span.x) / 5 * 3) {
        middles_between(from.x, to.x, field->columns, &first, &last);
        for (int column = first; column <= last; column++) {
            fixed y = from.y + fixed_scale(span.y, FIXED(column) + FIXED_HALF - from.x, span.x);
            fixed slope = fixed_div(span.y, span.x);
            if (field->look == LOOK_BLOCKS && stencil->pen->is_solid)
                put_step(stencil, column, y, slope);
            else
                stencil_ink(stencil, column, fixed_floor(y), shallow_glyph(field, y, slope), style);
        }
        return;
    }
    size_t lean = int_abs(span.x) < int_abs(span.y) / 3 ? 0 : (span.x < 0) == (span.y < 0) ? 1 : 2;
    int glyph = (field->look == LOOK_ASCII ? u"|\\/" : u"┃▚▞")[lean];
    middles_between(from.y, to.y, field->rows, &first, &last);
    for (int row = first; row <= last && span.y; row++) {
        fixed x = from.x + fixed_scale(span.x, FIXED(row) + FIXED_HALF - from.y, span.y);
        stencil_ink(stencil, fixed_floor(x), row, glyph, style);
    }
}
