#include "draw/silhouette.h"

#include <string.h>

#include "draw/glyph.h"

/* Radii, in widths of a glyph. */
#define STROKE_RADIUS FIXED_HUNDREDTHS(32)
#define TRUNK_RADIUS FIXED_HUNDREDTHS(72)
#define SMALL_RADIUS FIXED_HUNDREDTHS(88)
#define LARGE_RADIUS FIXED_HUNDREDTHS(112)

#define EIGHTHS 8
#define FILLS "#%"

/* Each is a line through points, which are two digits: eighths across, and eighths down. */
static const char *const paths[128] = {
    ['/'] = "8017",     ['\\'] = "0077",    ['|'] = "4047",     ['_'] = "0787",
    ['-'] = "0484",     ['='] = "0484",     ['~'] = "05236583", ['+'] = "0484444147",
    ['<'] = "810457",   ['>'] = "018437",   ['('] = "71333577", [')'] = "11535517",
    ['{'] = "71333577", ['}'] = "11535517", ['['] = "2028",     [']'] = "6068",
    ['^'] = "184278",
};

static bool is_flank(const struct stencil *stencil, int x, int y)
{
    return strchr("[|]", stencil_glyph(stencil, x, y)) &&
           (stencil_glyph(stencil, x - 1, y) == '#' || stencil_glyph(stencil, x + 1, y) == '#');
}

static int block_for(const struct stencil *stencil, int x, int y)
{
    static const char glyphs[] = "#/\\|_-=+[]<>";
    static const uint16_t blocks[] = u"█▞▚▌▄━━╋▌▐▞▚";
    char glyph = stencil_glyph(stencil, x, y);
    const char *found = strchr(glyphs, glyph);
    if (stencil_is_trunk(stencil, x, y) || is_flank(stencil, x, y))
        return GLYPH_FULL;
    if (glyph == '|' && stencil->pen->is_mirrored)
        return u'▐';
    /* In the last row these are bent legs. */
    if (y == stencil->art.rows - 1 && y > 0 && (glyph == '<' || glyph == '>'))
        return glyph == '<' ? u'▛' : u'▜';
    return found ? blocks[found - glyphs] : 0;
}

void silhouette_draw_small(const struct stencil *stencil)
{
    for (int y = 0; y < stencil->art.rows; y++) {
        for (int x = stencil->first; x < stencil->end; x++) {
            char glyph = stencil_glyph(stencil, x, y);
            unsigned style = stencil_style(stencil, glyph);
            int block = block_for(stencil, x, y);
            if (glyph != '#' && stencil_is_flesh(stencil, x, y))
                stencil_fill(stencil, stencil->column + x, stencil->row + y, glyph, style);
            else if (block)
                stencil_ink(stencil, stencil->column + x, stencil->row + y, block, style);
            else if (glyph != ' ')
                stencil_put(stencil, stencil->column + x, stencil->row + y,
                            glyph == ART_HEAD ? stencil_face(stencil, glyph) : glyph, style);
        }
    }
}

static void fill_between(struct picture *picture, struct vec from, struct vec to, fixed radius,
                         struct brush brush)
{
    struct vec half = vec_scale(vec_sub(to, from), FIXED_HALF);
    picture_capsule(picture,
                    (struct capsule){vec_add(from, half), vec_unit(half), vec_length(half), radius},
                    brush);
}

void silhouette_stroke(struct picture *picture, struct vec from, struct vec to,
                       const struct pen *pen)
{
    fill_between(picture, from, to, fixed_mul(pen->size, STROKE_RADIUS), pen->brush);
}

/* Where a point of a path lies, in the glyph whose top left corner is given. */
static struct vec point_of(const struct pen *pen, struct vec corner, const char *digits)
{
    return (struct vec){corner.x + pen->size * (digits[0] - '0') / EIGHTHS,
                        corner.y + 2 * pen->size * (digits[1] - '0') / EIGHTHS};
}

/* A face is a whole cell, so its disc is centred on one. */
static struct vec middle_cell(const struct stencil *stencil, struct vec corner)
{
    fixed row = picture_cell(stencil->picture).y;
    struct vec middle = point_of(stencil->pen, corner, "44");
    middle.y += row / 2 - row / EIGHTHS;
    middle = picture_sprite_step(stencil->picture, middle);
    middle.y -= row / 2;
    return middle;
}

static void fill_glyph(const struct stencil *stencil, int x, int y, struct vec corner)
{
    struct picture *picture = stencil->picture;
    const struct pen *pen = stencil->pen;
    char glyph = stencil_glyph(stencil, x, y);
    struct brush brush = {stencil_style(stencil, glyph), pen->brush.traits};
    enum roundness roundness = stencil_roundness(stencil, x, y);
    const char *path = paths[glyph & 0x7F];
    if (roundness == ROUND_SMALL || roundness == ROUND_LARGE) {
        fixed radius = fixed_mul(pen->size, roundness == ROUND_LARGE ? LARGE_RADIUS : SMALL_RADIUS);
        picture_disc(picture, (struct circle){middle_cell(stencil, corner), radius}, brush);
    } else if (strchr(FILLS, glyph) || stencil_is_flesh(stencil, x, y)) {
        picture_box(picture, (struct box){corner, point_of(pen, corner, "88")}, brush);
    } else if (stencil_is_trunk(stencil, x, y) || is_flank(stencil, x, y)) {
        fill_between(picture, point_of(pen, corner, "43"), point_of(pen, corner, "46"),
                     fixed_mul(pen->size, TRUNK_RADIUS), brush);
    } else if (roundness == ROUND_NOT && path) {
        /* A head is wider than its glyph, and would swallow an arm that is raised beside it. */
        int away = (stencil_glyph(stencil, x - 1, y) == ART_HEAD) -
                   (stencil_glyph(stencil, x + 1, y) == ART_HEAD);
        corner.x += glyph == '/' || glyph == '\\' ? away * pen->size / 2 : 0;
        for (; path[2]; path += 2)
            fill_between(picture, point_of(pen, corner, path), point_of(pen, corner, path + 2),
                         fixed_mul(pen->size, STROKE_RADIUS), brush);
    }
}

static void write_glyph(const struct stencil *stencil, int x, int y, struct vec corner)
{
    const struct picture *picture = stencil->picture;
    char glyph = stencil_glyph(stencil, x, y);
    unsigned style = stencil_style(stencil, glyph);
    enum roundness roundness = stencil_roundness(stencil, x, y);
    struct vec at = vec_sub(middle_cell(stencil, corner), picture->origin);
    int column = fixed_floor(fixed_mul(at.x, picture->scale.x));
    int row = fixed_floor(fixed_mul(at.y, picture->scale.y));
    struct cell *cell = canvas_at(&picture->field, column, row);
    /* Art with a face has it light on dark, unless that is an accent. */
    bool is_masked = glyph == ART_HEAD && stencil->pen->face && style == stencil->pen->brush.style;
    if (is_masked)
        stencil_ink(stencil, column, row, stencil->pen->face, style);
    else if (roundness == ROUND_NOT && !paths[glyph & 0x7F] && !strchr(FILLS, glyph))
        stencil_put(stencil, column, row, glyph, style);
    else if (cell && (roundness == ROUND_SMALL || roundness == ROUND_LARGE))
        *cell = (struct cell){.glyph = (uint16_t)stencil_face(stencil, glyph),
                              .ink = theme_background(picture->field.theme),
                              .paper = paint_main_colour(picture->field.theme->styles[style].paint),
                              .emphasis = EMPHASIS_SOLID};
}

void silhouette_draw(const struct stencil *stencil, struct vec corner)
{
    fixed size = stencil->pen->size;
    for (int is_writing = 0; is_writing <= 1; is_writing++) {
        for (int y = 0; y < stencil->art.rows; y++) {
            for (int x = 0; x < stencil->art.columns; x++) {
                struct vec at = {corner.x + x * size, corner.y + 2 * y * size};
                if (stencil_glyph(stencil, x, y) == ' ')
                    continue;
                if (is_writing)
                    write_glyph(stencil, x, y, at);
                else
                    fill_glyph(stencil, x, y, at);
            }
        }
        picture_settle(stencil->picture);
    }
}
