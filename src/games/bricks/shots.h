/* The paddle's laser bolts, and what turrets and bosses fire at the paddle. */
#ifndef RICOTTY_GAMES_BRICKS_SHOTS_H
#define RICOTTY_GAMES_BRICKS_SHOTS_H

#include "games/bricks/state.h"

#define BRICKS_PELLET_RADIUS FIXED_TENTHS(4)
#define BRICKS_BEAM_RADIUS FIXED(1)

/* Each does nothing if there is no room. A beam warns before it strikes. */
void bricks_fire_pellet(struct bricks *state, struct vec from, struct vec toward,
                        fixed degrees_aside);
void bricks_fire_beam(struct bricks *state, struct vec from);

/* One tick of the laser and the turrets. */
void bricks_run_guns(const struct turn *turn);
void bricks_move_shots(const struct turn *turn);

/* Where a beam hurts. It starts a row below the height of the weak spot that fires it. */
struct box bricks_beam_box(const struct shot *beam);

#endif
