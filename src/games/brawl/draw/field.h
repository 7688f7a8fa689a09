/* The screen of brawl: hooks of `struct game_drawing`. Whoever stands lower is drawn in front. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_FIELD_H
#define RICOTTY_GAMES_BRAWL_DRAW_FIELD_H

#include "draw/drawing.h"

struct extent brawl_whole_size(const void *level);
struct view brawl_draw(const void *state, const void *level, const struct scene *scene,
                       const struct canvas *canvas);

#endif
