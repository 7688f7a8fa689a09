/* What the parts of the picture of bricks share. */
#ifndef RICOTTY_GAMES_BRICKS_DRAW_PAINTER_H
#define RICOTTY_GAMES_BRICKS_DRAW_PAINTER_H

#include "draw/drawing.h"
#include "draw/picture.h"
#include "games/bricks/state.h"

struct painter {
    const struct bricks *state;
    const struct bricks_level *level;
    const struct scene *scene;
    struct view view;
    struct picture picture; /* in units */
};

/* A drop as it falls: "(T)", or ">N<" for one to dodge. */
struct phrase bricks_drop_text(const struct theme *theme, char letter);

/* powers.c: the floor, the aim line and lightning, which go under all that moves; and the shots. */
void bricks_draw_aids(struct painter *painter);
void bricks_draw_shots(struct painter *painter);

#endif
