#include "draw/sprite.h"

#include <string.h>

#include "draw/silhouette.h"
#include "draw/tracing.h"

/* In cells a glyph. Below this, shapes are too coarse to tell one glyph from another. */
#define LEAST_SHAPED_SIZE FIXED_RATIO(3, 2)

struct art art_of_text(const char *text)
{
    return (struct art){text, (int)strlen(text), 1, 0};
}

static struct vec in_cells(const struct picture *picture, struct vec place)
{
    return (struct vec){fixed_mul(place.x - picture->origin.x, picture->scale.x),
                        fixed_mul(place.y - picture->origin.y, picture->scale.y)};
}

struct vec picture_sprite_step(const struct picture *picture, struct vec place)
{
    struct vec at = in_cells(picture, place);
    return (struct vec){picture->origin.x +
                            fixed_div(FIXED(fixed_floor(at.x)) + FIXED_HALF, picture->scale.x),
                        picture->origin.y + fixed_div(FIXED(fixed_round(at.y)), picture->scale.y)};
}

static fixed cells_a_glyph(const struct picture *picture, const struct pen *pen)
{
    return int_max(FIXED_ONE, fixed_mul(pen->size, picture->scale.x));
}

static bool is_shaped(const struct picture *picture, const struct pen *pen)
{
    return picture_is_fine(picture) && pen->is_solid &&
           cells_a_glyph(picture, pen) >= LEAST_SHAPED_SIZE;
}

static struct stencil open_stencil(struct picture *picture, const struct pen *pen)
{
    picture_settle(picture);
    return (struct stencil){
        .picture = picture,
        .pen = pen,
        .zoom = fixed_floor(cells_a_glyph(picture, pen)),
        .horizon = fixed_round(in_cells(picture, (struct vec){picture->origin.x, pen->horizon}).y)};
}

/* Blanks one row of the art from its first glyph to its last, and the scenery beside that. `size`
 * is in cells a glyph, and `corner` is the art's top left in cells. */
static void hide_behind(const struct stencil *stencil, int y, struct vec corner, fixed size)
{
    int first = 0;
    int last = stencil->art.columns - 1;
    while (first <= last && stencil_glyph(stencil, first, y) == ' ')
        first++;
    while (last > first && stencil_glyph(stencil, last, y) == ' ')
        last--;
    bool is_filled = picture_is_fine(stencil->picture) && stencil->pen->is_solid;
    unsigned style = is_filled ? STYLE_BACKGROUND : stencil->pen->brush.style;
    /* Line art at an even zoom takes the columns that its glyphs share. */
    fixed inset = is_filled ? FIXED_HALF : 0;
    int left = fixed_floor(corner.x + first * size + inset);
    int right = fixed_floor(corner.x + (last + 1) * size - inset - 1);
    int end = fixed_round(corner.y + (y + 1) * size);
    for (int row = fixed_round(corner.y + y * size); row < end && first <= last; row++) {
        for (int column = left - 1; column <= right + 1; column++) {
            const struct cell *cell = canvas_at(&stencil->picture->field, column, row);
            bool is_inside = column >= left && column <= right;
            if (is_inside && !is_filled)
                stencil_put(stencil, column, row, ' ', style);
            else if (is_inside || (cell && cell->is_scenery))
                stencil_ink(stencil, column, row, ' ', style);
        }
    }
}

void picture_sprite(struct picture *picture, struct art art, struct vec place,
                    const struct pen *pen)
{
    struct stencil stencil = open_stencil(picture, pen);
    int middle = pen->is_mirrored ? art.columns / 2 : (art.columns - 1) / 2;
    int zoom = stencil.zoom;
    fixed size = is_shaped(picture, pen) ? cells_a_glyph(picture, pen) : FIXED(zoom);
    struct vec at = in_cells(picture, place);
    stencil.art = art;
    stencil.column = fixed_floor(at.x) - middle * zoom;
    stencil.row = fixed_round(at.y) - art.rows * zoom;
    stencil.first = int_max(0, -stencil.column / zoom - 1);
    stencil.end = int_min(art.columns, (picture->field.columns - stencil.column) / zoom + 2);
    struct vec corner = {FIXED(fixed_floor(at.x)) + FIXED_HALF - size / 2 - middle * size,
                         FIXED(fixed_round(at.y)) - art.rows * size};
    for (int y = 0; y < art.rows && !(pen->brush.traits & BRUSH_SCENERY); y++)
        hide_behind(&stencil, y, corner, size);

    if (is_shaped(picture, pen))
        silhouette_draw(&stencil, vec_add(picture->origin,
                                          (struct vec){fixed_div(corner.x, picture->scale.x),
                                                       fixed_div(corner.y, picture->scale.y)}));
    else if (picture_is_fine(picture) && pen->is_solid)
        silhouette_draw_small(&stencil);
    else
        tracing_draw(&stencil);
}

void picture_sprite_stroke(struct picture *picture, struct vec from, struct vec to,
                           const struct pen *pen)
{
    if (is_shaped(picture, pen)) {
        silhouette_stroke(picture, from, to, pen);
        return;
    }
    struct stencil stencil = open_stencil(picture, pen);
    tracing_stroke(&stencil, in_cells(picture, from), in_cells(picture, to));
}
