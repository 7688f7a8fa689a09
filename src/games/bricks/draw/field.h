/* The screen of bricks, in cells: the hooks of `struct game_drawing`. */
#ifndef RICOTTY_GAMES_BRICKS_DRAW_FIELD_H
#define RICOTTY_GAMES_BRICKS_DRAW_FIELD_H

#include "draw/drawing.h"

struct extent bricks_whole_size(const void *level);
struct view bricks_draw(const void *state, const void *level, const struct scene *scene,
                        const struct canvas *canvas);

#endif
