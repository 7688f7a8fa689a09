/* How a ball flies under gravity, magnets and drag, and bounces off what it meets. */
#ifndef RICOTTY_GAMES_BRICKS_FLIGHT_H
#define RICOTTY_GAMES_BRICKS_FLIGHT_H

#include "games/bricks/state.h"

/* One tick of a ball that is not held, with all that it hits on the way. */
void bricks_move_ball(const struct turn *turn, struct ball *ball);

#endif
