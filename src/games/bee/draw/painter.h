/* What the parts of one frame share. The picture's units are tiles. */
#ifndef RICOTTY_GAMES_BEE_DRAW_PAINTER_H
#define RICOTTY_GAMES_BEE_DRAW_PAINTER_H

#include "draw/drawing.h"
#include "draw/picture.h"
#include "games/bee/state.h"

/* The other bee of a race. */
struct rival {
    struct vec place;
    int seat;
    bool has_crashed;
};

struct painter {
    const struct bee *state;
    const struct bee_level *level;
    const struct scene *scene;
    const struct rival *rival; /* or NULL */
    struct view view;
    struct picture picture;
};

/* Whether a tile has room for art, and not only for its two glyphs. */
static inline bool painter_is_large(const struct painter *painter)
{
    return painter->view.scale.y >= FIXED(2);
}

static inline bool painter_is_shrunken(const struct painter *painter)
{
    return painter->view.scale.y < FIXED_ONE;
}

/* Pair number `index` of the glyphs of `glyph_style`, side by side. */
static inline void painter_pair(struct painter *painter, struct vec place, struct brush brush,
                                unsigned glyph_style, unsigned index)
{
    const struct theme *theme = painter->picture.field.theme;
    const char pair[] = {theme_glyph(theme, glyph_style, 2 * index),
                         theme_glyph(theme, glyph_style, 2 * index + 1), 0};
    struct motif motif = {{FIXED_ONE, FIXED_HALF}, {"00"}, {pair}};
    picture_stamp(&painter->picture, place, (struct stamp){.motif = &motif, &brush});
}

/* The nearest place that is in the middle of a cell of the field, or further in. */
static inline struct vec painter_pull_in(const struct painter *painter, struct vec place)
{
    struct box window = picture_window(&painter->picture);
    struct vec half = vec_scale(picture_cell(&painter->picture), FIXED_HALF);
    return box_nearest((struct box){vec_add(window.min, half), vec_sub(window.max, half)}, place);
}

#endif
