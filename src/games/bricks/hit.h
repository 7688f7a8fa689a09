/* What follows when a ball hits a brick: the brick's change, then its effect or explosion. */
#ifndef RICOTTY_GAMES_BRICKS_HIT_H
#define RICOTTY_GAMES_BRICKS_HIT_H

#include "games/bricks/state.h"

/* The tile holds a brick. `ball` has already bounced, or is NULL for a laser bolt. */
void bricks_hit_brick(const struct turn *turn, struct ball *ball, struct tile tile);

/* Breaks it whole, as a blast or a fireball does, with all its effects but those on a ball. */
void bricks_smash_brick(const struct turn *turn, struct tile tile);

#endif
