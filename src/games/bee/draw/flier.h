/* The bee, its ghost, and where it would land. The bee's picture is never less than its true
 * circle. */
#ifndef RICOTTY_GAMES_BEE_DRAW_FLIER_H
#define RICOTTY_GAMES_BEE_DRAW_FLIER_H

#include "games/bee/draw/painter.h"

/* These two are scenery. */
void bee_draw_ghost(struct painter *painter, const struct ghost *ghost);
void bee_draw_landing(struct painter *painter);

/* As its seat, "P2"; on the edge, with an arrow, if it is out of sight. */
void bee_draw_rival(struct painter *painter);
void bee_draw_flier(struct painter *painter);

#endif
