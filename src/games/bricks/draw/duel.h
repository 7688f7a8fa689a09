/* The screen of a duel. A seat sees its own paddle at the bottom, and a shared screen the first's.
 */
#ifndef RICOTTY_GAMES_BRICKS_DRAW_DUEL_H
#define RICOTTY_GAMES_BRICKS_DRAW_DUEL_H

#include "draw/drawing.h"

struct extent bricks_duel_whole_size(const void *level);
struct view bricks_duel_draw(const void *state, const void *level, const struct scene *scene,
                             const struct canvas *canvas);

#endif
