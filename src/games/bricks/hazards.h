/* Skulls and merkabas: the moving things that kill the paddle. */
#ifndef RICOTTY_GAMES_BRICKS_HAZARDS_H
#define RICOTTY_GAMES_BRICKS_HAZARDS_H

#include "games/bricks/state.h"

/* Releases a DEATH_SKULL or DEATH_MERKABA from a tile, if there is room. */
void bricks_add_hazard(const struct turn *turn, enum death kind, struct tile tile);

/* Kills the paddle if one touches it now. */
void bricks_touch_hazards(struct bricks *state);

/* One tick of them all. */
void bricks_move_hazards(struct bricks *state);

#endif
