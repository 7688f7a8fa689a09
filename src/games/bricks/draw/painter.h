/* What the parts of the picture of bricks share. */
#ifndef RICOTTY_GAMES_BRICKS_DRAW_PAINTER_H
#define RICOTTY_GAMES_BRICKS_DRAW_PAINTER_H

#include "draw/drawing.h"
#include "draw/panel.h"
#include "draw/picture.h"
#include "games/bricks/state.h"

/* The columns that the side panel takes, with its margins. */
#define BRICKS_PANEL_ROOM (PANEL_COLUMNS + 2)

struct painter {
    const struct bricks *state;
    const struct bricks_level *level;
    const struct scene *scene;
    struct view view;
    struct picture picture; /* in units */
};

/* A drop as it falls: "(T)", or ">N<" for one to dodge. */
struct phrase bricks_drop_text(const struct theme *theme, char letter);

/* field.c: the largest tile that fits the room, with a frame, and keeps near to its true shape. */
struct extent bricks_choose_tile(struct extent room);
/* Opens its view and picture on the inside of a frame, with tiles of that size. */
void bricks_open_picture(struct painter *painter, const struct canvas *canvas, struct rect frame,
                         struct extent tile);
/* In a duel every letter is a gift, since what would harm one player falls on the rival. */
void bricks_draw_bricks(struct painter *painter, bool all_are_gifts);
void bricks_draw_balls(struct painter *painter);
/* Three glyphs, on a body of their own where the window is large enough for one. */
void bricks_draw_token(struct painter *painter, struct vec place, const char *text, unsigned style);

/* powers.c: the floor, the aim line and lightning, which go under all that moves; and the shots. */
void bricks_draw_aids(struct painter *painter);
void bricks_draw_shots(struct painter *painter);

#endif
