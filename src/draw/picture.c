#include "draw/picture.h"

#include <ctype.h>

#include "draw/outline.h"
#include "draw/slab.h"
#include "draw/strokes.h"

/* In rows. A disc below this is a bead of whole quadrants, which a best fit could lose. */
#define BEAD_RADIUS FIXED_HUNDREDTHS(55)
/* A capsule that is any thinner could fall between the quadrants. */
#define LEAST_CAPSULE_RADIUS FIXED_HUNDREDTHS(28)
#define FAR FIXED(8000)

/* A box, or a capsule from one corner of `box` to the other; in cells, but with y stretched so that
 * round things are round. */
struct blob {
    bool is_box;
    struct box box;
    fixed radius;
    fixed stretch; /* of y */
};

/* Empty if `left` is past `right`. */
struct span {
    fixed left, right;
};

void picture_open(struct picture *picture, const struct canvas *canvas, const struct view *view,
                  struct vec tile)
{
    picture->field = canvas_part(canvas, view->field);
    picture->origin =
        (struct vec){fixed_mul(view->origin.x, tile.x), fixed_mul(view->origin.y, tile.y)};
    picture->scale = (struct vec){int_max(1, fixed_div(view->scale.x, tile.x)),
                                  int_max(1, fixed_div(view->scale.y, tile.y))};
    picture->mosaic.count = 0;
}

void picture_settle(struct picture *picture)
{
    mosaic_settle(&picture->mosaic);
}

static fixed to_cells_on_axis(fixed offset, fixed scale)
{
    int64_t cells = (int64_t)offset * scale / FIXED_ONE;
    return (fixed)(cells < -FAR ? -FAR : cells > FAR ? FAR : cells);
}

static struct vec to_cells(const struct picture *picture, struct vec place)
{
    return (struct vec){to_cells_on_axis(place.x - picture->origin.x, picture->scale.x),
                        to_cells_on_axis(place.y - picture->origin.y, picture->scale.y)};
}

static struct vec radii_of(const struct picture *picture, fixed radius)
{
    return (struct vec){int_max(1, fixed_mul(radius, picture->scale.x)),
                        int_max(1, fixed_mul(radius, picture->scale.y))};
}

struct vec picture_cell(const struct picture *picture)
{
    return (struct vec){fixed_div(FIXED_ONE, picture->scale.x),
                        fixed_div(FIXED_ONE, picture->scale.y)};
}

struct box picture_window(const struct picture *picture)
{
    struct vec size = {fixed_div(FIXED(picture->field.columns), picture->scale.x),
                       fixed_div(FIXED(picture->field.rows), picture->scale.y)};
    return (struct box){picture->origin, vec_add(picture->origin, size)};
}

bool picture_shows(const struct picture *picture, struct vec place)
{
    struct vec at = to_cells(picture, place);
    return canvas_at(&picture->field, fixed_floor(at.x), fixed_floor(at.y)) != NULL;
}

static void widen(struct span *span, fixed left, fixed right)
{
    *span = (struct span){int_min(span->left, left), int_max(span->right, right)};
}

static struct span span_of(const struct blob *blob, struct vec aside, fixed y)
{
    struct span span = {FAR, -FAR};
    const struct vec ends[] = {blob->box.min, blob->box.max};
    if (blob->is_box)
        return y >= ends[0].y && y < ends[1].y ? (struct span){ends[0].x, ends[1].x} : span;
    struct vec length = vec_sub(ends[1], ends[0]);
    for (int i = 0; i < 2 - vec_is_zero(length); i++) {
        fixed half = fixed_root(fixed_square(blob->radius) - fixed_square(y - ends[i].y));
        if (half > 0)
            widen(&span, ends[i].x - half, ends[i].x + half);
        struct vec edge = vec_add(ends[0], i ? aside : vec_negate(aside));
        if (length.y && (y - edge.y < 0) != (y - edge.y < length.y)) {
            fixed x = edge.x + fixed_scale(length.x, y - edge.y, length.y);
            widen(&span, x, x);
        }
    }
    return span;
}

static uint64_t mask_of(const struct span *spans, int column)
{
    uint64_t mask = 0;
    for (int i = 0; i < MOSAIC_PARTS; i++) {
        int first = int_clamp(spans[i].left - column * MOSAIC_PARTS, 0, MOSAIC_PARTS);
        int end = int_clamp(spans[i].right - column * MOSAIC_PARTS, first, MOSAIC_PARTS);
        mask |= (uint64_t)((1U << end) - (1U << first)) << 8 * i;
    }
    return mask;
}

static void fill_blob(struct picture *picture, struct blob blob, struct brush brush)
{
    const struct canvas *field = &picture->field;
    struct vec aside =
        vec_with_length(vec_perpendicular(vec_sub(blob.box.max, blob.box.min)), blob.radius);
    fixed top = fixed_div(int_min(blob.box.min.y, blob.box.max.y) - blob.radius, blob.stretch);
    fixed bottom = fixed_div(int_max(blob.box.min.y, blob.box.max.y) + blob.radius, blob.stretch);
    int last_row = int_min(fixed_floor(bottom), field->rows - 1);
    for (int row = int_max(0, fixed_floor(top)); row <= last_row; row++) {
        struct span spans[MOSAIC_PARTS]; /* in parts of cells */
        struct span all = {field->columns * MOSAIC_PARTS, 0};
        for (int i = 0; i < MOSAIC_PARTS; i++) {
            fixed y = FIXED(row) + FIXED(2 * i + 1) / (2 * MOSAIC_PARTS);
            struct span span = span_of(&blob, aside, fixed_mul(y, blob.stretch));
            fixed part = FIXED_ONE / MOSAIC_PARTS;
            spans[i] = (struct span){int_floor_div(span.left + part / 2, part),
                                     int_floor_div(span.right + part / 2, part)};
            widen(&all, spans[i].left, spans[i].right);
        }
        int end = int_min((all.right + MOSAIC_PARTS - 1) / MOSAIC_PARTS, field->columns);
        for (int column = int_max(0, all.left) / MOSAIC_PARTS; column < end; column++)
            mosaic_cover(&picture->mosaic, field, column, row, mask_of(spans, column), brush);
    }
}

static void fill_box(struct picture *picture, struct box cells, struct brush brush)
{
    fill_blob(picture, (struct blob){true, cells, 0, FIXED_ONE}, brush);
}

static void fill_round(struct picture *picture, struct box ends, struct vec radii,
                       struct brush brush)
{
    fixed stretch = int_clamp(fixed_div(radii.x, radii.y), FIXED_HALF, FIXED(3));
    ends.min.y = fixed_mul(ends.min.y, stretch);
    ends.max.y = fixed_mul(ends.max.y, stretch);
    fill_blob(picture, (struct blob){false, ends, radii.x, stretch}, brush);
}

/* A stretch of whole 1/`parts` cells, at least one, as near to this one as can be. */
static struct span snap(fixed low, fixed high, int parts)
{
    fixed part = FIXED_ONE / parts;
    fixed length = int_max(1, (high - low + part / 2) / part) * part;
    fixed start = int_floor_div(low + (high - low - length + part) / 2, part) * part;
    return (struct span){start, start + length};
}

void picture_disc(struct picture *picture, struct circle circle, struct brush brush)
{
    struct vec centre = to_cells(picture, circle.centre);
    struct vec radii = radii_of(picture, circle.radius);
    if (!picture_is_fine(picture)) {
        outline_ellipse(&picture->field, centre, radii, brush);
    } else if (radii.y < BEAD_RADIUS &&
               (!(brush.traits & BRUSH_VITAL) || radii.y < FIXED_ONE / 8)) {
        struct span across = snap(centre.x - radii.x, centre.x + radii.x, 2);
        struct span down = snap(centre.y - radii.y, centre.y + radii.y, 2);
        fill_box(picture, (struct box){{across.left, down.left}, {across.right, down.right}},
                 brush);
    } else {
        fill_round(picture, (struct box){centre, centre}, radii, brush);
    }
}

void picture_capsule(struct picture *picture, struct capsule capsule, struct brush brush)
{
    struct vec radii = radii_of(picture, capsule.radius);
    /* One that is level and no thicker than a row has no room for round ends. */
    bool is_bar = capsule.axis.y == 0 && radii.y < BEAD_RADIUS && !(brush.traits & BRUSH_VITAL);
    fixed reach = capsule.reach + (picture_is_fine(picture) && !is_bar ? 0 : capsule.radius);
    struct vec from = to_cells(picture, vec_along(capsule.centre, capsule.axis, -reach));
    struct vec to = to_cells(picture, vec_along(capsule.centre, capsule.axis, reach));
    if (picture_is_fine(picture) && is_bar) {
        fixed half = radii.y < LEAST_CAPSULE_RADIUS ? FIXED_ONE / 4 : FIXED_HALF;
        struct span down = snap(from.y - half, from.y + half, 2);
        fill_box(
            picture,
            (struct box){{int_min(from.x, to.x), down.left}, {int_max(from.x, to.x), down.right}},
            brush);
    } else if (picture_is_fine(picture)) {
        if (radii.y < LEAST_CAPSULE_RADIUS)
            radii = radii_of(picture, fixed_div(LEAST_CAPSULE_RADIUS, picture->scale.y));
        fill_round(picture, (struct box){from, to}, radii, brush);
    } else if (from.y == to.y) {
        struct span across = snap(int_min(from.x, to.x), int_max(from.x, to.x), 1);
        struct span down = snap(from.y - radii.y, from.y + radii.y, 1);
        for (fixed y = down.left; y < down.right; y += FIXED_ONE)
            canvas_stretch(&picture->field, fixed_floor(across.left), fixed_floor(y),
                           fixed_floor(across.right - across.left), brush.style);
    } else {
        strokes_line(&picture->field, from, to, brush);
    }
}

/* The cells of a box: those that it mostly covers, and at least one; or all that it reaches. */
static struct rect cells_of(struct box box, bool takes_all)
{
    fixed slack = takes_all ? FIXED_HALF - FIXED_ONE / 64 : 0;
    struct rect area = {fixed_round(box.min.x - slack), fixed_round(box.min.y - slack), 0, 0};
    area.columns = fixed_round(box.max.x + slack) - area.column;
    area.rows = fixed_round(box.max.y + slack) - area.row;
    if (area.columns < 1)
        area = (struct rect){fixed_floor((box.min.x + box.max.x) / 2), area.row, 1, area.rows};
    if (area.rows < 1)
        area =
            (struct rect){area.column, fixed_floor((box.min.y + box.max.y) / 2), area.columns, 1};
    return area;
}

static struct box scale_box(struct box box, fixed factor)
{
    return (struct box){vec_scale(box.min, factor), vec_scale(box.max, factor)};
}

void picture_box(struct picture *picture, struct box box, struct brush brush)
{
    const struct canvas *field = &picture->field;
    bool is_vital = brush.traits & BRUSH_VITAL;
    box = (struct box){to_cells(picture, box.min), to_cells(picture, box.max)};
    if (picture_is_fine(picture) && !(brush.traits & BRUSH_TEXTURED)) {
        /* Only quadrants make clean corners. */
        struct rect area = cells_of(scale_box(box, FIXED(2)), is_vital);
        struct vec corner = {FIXED(area.column), FIXED(area.row)};
        box = (struct box){corner,
                           vec_add(corner, (struct vec){FIXED(area.columns), FIXED(area.rows)})};
        fill_box(picture, scale_box(box, FIXED_HALF), brush);
        return;
    }
    picture_settle(picture);
    struct rect area = cells_of(box, is_vital);
    int shift = fixed_round(to_cells(picture, (struct vec){0}).x);
    int end = int_min(area.column + area.columns, field->columns);
    for (int row = int_max(0, area.row); row < int_min(area.row + area.rows, field->rows); row++)
        for (int column = int_max(0, area.column); column < end; column++)
            canvas_brush(field, column, row,
                         theme_glyph(field->theme, brush.style, (unsigned)(column - shift)), brush);
}

void picture_slab(struct picture *picture, struct box box, unsigned style, unsigned body)
{
    picture_settle(picture);
    box = (struct box){to_cells(picture, box.min), to_cells(picture, box.max)};
    slab_draw(&picture->field, cells_of(box, false), style, body);
}

void picture_terrain(struct picture *picture, struct box box, struct terrain terrain)
{
    box = (struct box){to_cells(picture, box.min), to_cells(picture, box.max)};
    terrain_draw(&picture->mosaic, &picture->field, box, to_cells(picture, (struct vec){0}),
                 terrain);
}

void picture_stamp(struct picture *picture, struct vec place, struct stamp stamp)
{
    stamp_draw(&picture->mosaic, &picture->field, to_cells(picture, place), stamp);
}

void picture_line(struct picture *picture, struct vec from, struct vec to, struct brush brush)
{
    picture_settle(picture);
    strokes_line(&picture->field, to_cells(picture, from), to_cells(picture, to), brush);
}

void picture_dot(struct picture *picture, struct vec place, struct brush brush, char glyph)
{
    picture_settle(picture);
    strokes_dot(&picture->field, to_cells(picture, place), brush, glyph);
}

bool picture_text(struct picture *picture, struct vec place, const char *text, struct brush brush)
{
    const struct canvas *field = &picture->field;
    struct vec at = to_cells(picture, place);
    int width = text_width(text);
    int column = fixed_floor(at.x - FIXED(width - 1) / 2);
    int row = fixed_floor(at.y);
    picture_settle(picture);
    for (int i = 0; i < width && (brush.traits & BRUSH_SCENERY); i++)
        if (!canvas_at(field, column + i, row) || !canvas_at(field, column + i, row)->is_scenery)
            return false;
    /* Nor may it run into other words. */
    for (int i = -1; i <= width && (brush.traits & BRUSH_SCENERY); i += width + 1) {
        const struct cell *beside = canvas_at(field, column + i, row);
        if (beside && !beside->is_scenery && beside->paper == theme_background(field->theme) &&
            beside->glyph <= '~' && isalnum(beside->glyph))
            return false;
    }
    canvas_text(field, column, row, text, brush.style);
    return true;
}

void picture_mark(struct picture *picture, struct vec place, struct brush brush, unsigned index)
{
    struct vec at = to_cells(picture, place);
    picture_settle(picture);
    canvas_brush(&picture->field, fixed_floor(at.x), fixed_floor(at.y),
                 theme_glyph(picture->field.theme, brush.style, index), brush);
}
