/* The screen of merge, in cells: the hooks of `struct game_drawing`. */
#ifndef RICOTTY_GAMES_MERGE_DRAW_FIELD_H
#define RICOTTY_GAMES_MERGE_DRAW_FIELD_H

#include "draw/drawing.h"

struct extent merge_whole_size(const void *level);
struct view merge_draw(const void *state, const void *level, const struct scene *scene,
                       const struct canvas *canvas);

void merge_explain(const void *state, const void *level, struct legend *legend);

#endif
