/* The tiles in the window. Each kind is one row of a table in tiles.c, which gives its look and
 * its line in the legend. */
#ifndef RICOTTY_GAMES_BEE_DRAW_TILES_H
#define RICOTTY_GAMES_BEE_DRAW_TILES_H

#include "games/bee/draw/painter.h"

/* What beams are drawn over. */
void bee_draw_floor(struct painter *painter);

/* What is drawn over them: walls and spawners. */
void bee_draw_fixtures(struct painter *painter);

bool bee_shows_goal(const struct painter *painter);

/* Adds a line for each kind that the level has, but for pollen, whose use depends on the mode. */
void bee_explain_tiles(const struct bee *state, const struct bee_level *level,
                       struct legend *legend);

#endif
