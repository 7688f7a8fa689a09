/* Where a game drew its tiles, so that the interface can place particles and read the mouse. */
#ifndef RICOTTY_DRAW_VIEW_H
#define RICOTTY_DRAW_VIEW_H

#include "base/vec.h"
#include "draw/canvas.h"

#define VIEW_MOST_TRAILS 32

struct view {
    struct rect field; /* the cells that show tiles */
    struct vec origin; /* the place, in tiles, at the field's top left corner */
    struct vec scale;  /* columns and rows a tile */
    struct vec focus;  /* what the player has their eye on, in tiles */
    bool scrolls;      /* the level is larger than the field */
    /* Things that leave a trail, which fades through the style's glyphs. */
    struct trail {
        struct vec place;
        unsigned style;
    } trails[VIEW_MOST_TRAILS];
    size_t trail_count;
};

/* From tiles to cells of the field, with their fractions. */
static inline struct vec view_to_cells(const struct view *view, struct vec place)
{
    return (struct vec){fixed_mul(place.x - view->origin.x, view->scale.x),
                        fixed_mul(place.y - view->origin.y, view->scale.y)};
}

/* From the middle of a cell of the field to tiles. */
static inline struct vec view_to_tiles(const struct view *view, int column, int row)
{
    return (struct vec){view->origin.x + fixed_div(FIXED(column) + FIXED_HALF, view->scale.x),
                        view->origin.y + fixed_div(FIXED(row) + FIXED_HALF, view->scale.y)};
}

/* Trails past the most that a view holds are left out. */
static inline void view_add_trail(struct view *view, struct vec place, unsigned style)
{
    if (view->trail_count < VIEW_MOST_TRAILS)
        view->trails[view->trail_count++] = (struct trail){place, style};
}

/* The half of the field that the action is not in, for what must not hide it. */
static inline struct rect view_quiet_half(const struct view *view)
{
    struct rect half = view->field;
    half.rows /= 2;
    if (fixed_floor(view_to_cells(view, view->focus).y) < half.rows)
        half.row += half.rows;
    return half;
}

#endif
