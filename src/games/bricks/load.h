/* From a level file to a `struct bricks_level`. */
#ifndef RICOTTY_GAMES_BRICKS_LOAD_H
#define RICOTTY_GAMES_BRICKS_LOAD_H

#include "data/level_file.h"
#include "games/bricks/state.h"

/* Initialises a `struct level_format`. */
#define BRICKS_LEVEL_FORMAT                                                                        \
    {                                                                                              \
        bricks_level_keys, bricks_is_tile, BRICKS_SIDE, BRICKS_SIDE, bricks_level_keys + 3, false, \
            bricks_without_colour                                                                  \
    }

extern const char *const bricks_level_keys[];
bool bricks_is_tile(const char *cell);
struct phrase bricks_without_colour(const char *cell);
void bricks_load(void *level, const struct level_file *file, struct diagnostics *diag);

#endif
