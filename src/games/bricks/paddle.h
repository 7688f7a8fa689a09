/* The paddle's shape and size among walls, bricks and balls. drive.h moves it. */
#ifndef RICOTTY_GAMES_BRICKS_PADDLE_H
#define RICOTTY_GAMES_BRICKS_PADDLE_H

#include "games/bricks/state.h"

/* Less than the thinnest paddle and ball together, so that the paddle never jumps a ball. */
#define BRICKS_PADDLE_STRIDE FIXED_RATIO(1, 4)

/* What stops the paddle: the bricks, the walls, and the bottom too. */
struct grid bricks_paddle_grid(const struct bricks *state);

/* Takes the shape if it fits, and pushes the balls out of its way. Returns whether it did. */
bool bricks_shape_paddle(const struct turn *turn, struct capsule shape);

/* The same, but it may give way by `shift` in either direction. */
bool bricks_shape_paddle_near(const struct turn *turn, struct capsule shape, struct vec shift);

/* Brings its shape to what the tuning and effects ask for, as far as there is room. */
void bricks_fit_paddle(const struct turn *turn);

/* A new paddle, where the level starts it. */
void bricks_place_paddle(const struct turn *turn);

/* Makes it `size` times its usual width for a while, from the next fit. */
void bricks_resize_paddle(const struct turn *turn, fixed size);

#endif
