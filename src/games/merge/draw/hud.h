/* The side panel of merge: the order, what comes next, and the ladder of tiers. */
#ifndef RICOTTY_GAMES_MERGE_DRAW_HUD_H
#define RICOTTY_GAMES_MERGE_DRAW_HUD_H

#include "draw/drawing.h"
#include "games/merge/state.h"

void merge_draw_panel(const struct merge *state, const struct merge_level *level,
                      const struct scene *scene, const struct canvas *canvas, struct rect area);

#endif
