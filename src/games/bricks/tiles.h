/* Tiles that change by themselves: fuses, healing, moving bands, and lightning. */
#ifndef RICOTTY_GAMES_BRICKS_TILES_H
#define RICOTTY_GAMES_BRICKS_TILES_H

#include "games/bricks/state.h"

/* How long a strike of lightning shows. */
#define BRICKS_STRIKE_TICKS 10

void bricks_burn_fuses(const struct turn *turn);
/* One tick of the others. */
void bricks_run_tiles(const struct turn *turn);

/* Puts the level's bricks back where there is room, but for extra lives, which would be farmed. */
void bricks_regrow(const struct turn *turn);

#endif
