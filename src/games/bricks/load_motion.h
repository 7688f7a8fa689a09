/* A level's rows `move` and `boss`. */
#ifndef RICOTTY_GAMES_BRICKS_LOAD_MOTION_H
#define RICOTTY_GAMES_BRICKS_LOAD_MOTION_H

#include "data/level_file.h"
#include "games/bricks/state.h"

/* The level's tiles are already in. */
void bricks_load_motion(struct bricks_level *level, const struct level_file *file,
                        struct diagnostics *diag);

#endif
