/* What the special bricks do. */
#ifndef RICOTTY_GAMES_BRICKS_EFFECTS_H
#define RICOTTY_GAMES_BRICKS_EFFECTS_H

#include "games/bricks/catalogue.h"
#include "games/bricks/state.h"

/* The effect of a brick that was at `tile`, if it has one that needs no ball. */
void bricks_affect_field(const struct turn *turn, const struct brick_kind *kind, struct tile tile);

/* The effect of a brick on the ball that hit it, if it has one. */
void bricks_affect_ball(const struct turn *turn, const struct brick_kind *kind, struct ball *ball);

/* The balls that a brick holds, for one that no ball has broken. */
void bricks_spill_balls(const struct turn *turn, const struct brick_kind *kind, struct tile tile);

#endif
