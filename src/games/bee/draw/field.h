/* The screen of bee, in cells: the hooks of `struct game_drawing`. The work follows the window
 * and the shots, not the level's area. */
#ifndef RICOTTY_GAMES_BEE_DRAW_FIELD_H
#define RICOTTY_GAMES_BEE_DRAW_FIELD_H

#include "draw/drawing.h"

struct extent bee_whole_size(const void *level);
struct view bee_draw(const void *state, const void *level, const struct scene *scene,
                     const struct canvas *canvas);

#endif
