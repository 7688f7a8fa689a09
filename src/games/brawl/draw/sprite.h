/* One pose of a figure, for the street and the menu alike. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_SPRITE_H
#define RICOTTY_GAMES_BRAWL_DRAW_SPRITE_H

#include "draw/canvas.h"
#include "games/brawl/art.h"

/* A figure whose middle is at `column`. The head has a style of its own. */
struct stance {
    int column, feet, facing;
    unsigned style, head_style;
};

/* As it looks when facing left. */
char brawl_mirror_glyph(char glyph);

void brawl_draw_frame(const struct canvas *canvas, const struct frame *frame, char head,
                      struct stance stance);

#endif
