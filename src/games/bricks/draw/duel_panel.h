/* The words around a duel's field: the two goal lines, the side panel and the legend. */
#ifndef RICOTTY_GAMES_BRICKS_DRAW_DUEL_PANEL_H
#define RICOTTY_GAMES_BRICKS_DRAW_DUEL_PANEL_H

#include "draw/drawing.h"
#include "games/bricks/duo/state.h"

/* Over that row of the field's frame: the seat's name and goals, what is in force, and its floor.
 */
void bricks_duel_draw_goal(const struct bricks_duel *duel, int seat, const struct scene *scene,
                           const struct canvas *frame, int row);

void bricks_duel_draw_panel(const struct bricks_duel *duel, const struct bricks_arena *arena,
                            const struct scene *scene, const struct canvas *canvas,
                            struct rect area);

void bricks_duel_explain(const void *state, const void *level, struct legend *legend);

#endif
