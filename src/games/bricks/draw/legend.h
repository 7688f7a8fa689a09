/* The side panel of bricks: figures, effects in force, and what the special bricks do. */
#ifndef RICOTTY_GAMES_BRICKS_DRAW_LEGEND_H
#define RICOTTY_GAMES_BRICKS_DRAW_LEGEND_H

#include "draw/drawing.h"
#include "games/bricks/state.h"

void bricks_draw_panel(const struct bricks *state, const struct scene *scene,
                       const struct canvas *canvas, struct rect area);

void bricks_explain(const void *state, const void *level, struct legend *legend);

/* Adds the plain bricks that are on the field, or else the special ones. */
void bricks_explain_bricks(const struct bricks *state, bool are_plain, struct legend *legend);

/* Over the top of the field's frame, if there is a boss. */
void bricks_draw_boss_bar(const struct bricks *state, const struct bricks_level *level,
                          const struct canvas *frame);

#endif
