/* The side panel of bricks: figures, effects in force, and what the special bricks do. */
#ifndef RICOTTY_GAMES_BRICKS_DRAW_LEGEND_H
#define RICOTTY_GAMES_BRICKS_DRAW_LEGEND_H

#include "draw/drawing.h"
#include "games/bricks/state.h"

void bricks_draw_panel(const struct bricks *state, const struct scene *scene,
                       const struct canvas *canvas, struct rect area);

void bricks_explain(const void *state, const void *level, struct legend *legend);

#endif
