/* The screen of brawl for two: one street, with a tag over each hero and a bar for each. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_DUO_H
#define RICOTTY_GAMES_BRAWL_DRAW_DUO_H

#include "draw/drawing.h"

struct view brawl_duo_draw(const void *state, const void *level, const struct scene *scene,
                           const struct canvas *canvas);

#endif
