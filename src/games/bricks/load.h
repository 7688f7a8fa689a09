/* From a level file to a `struct bricks_level`. */
#ifndef RICOTTY_GAMES_BRICKS_LOAD_H
#define RICOTTY_GAMES_BRICKS_LOAD_H

#include "data/level_file.h"
#include "games/bricks/state.h"

/* Initialises a `struct level_format`. */
#define BRICKS_LEVEL_FORMAT                                                                \
    {                                                                                      \
        .keys = bricks_level_keys, .is_tile = bricks_is_tile, .most_columns = BRICKS_SIDE, \
        .most_rows = BRICKS_SIDE, .list_keys = bricks_list_keys,                           \
        .without_look = bricks_without_colour                                              \
    }

extern const char *const bricks_level_keys[];
extern const char *const bricks_list_keys[];
bool bricks_is_tile(const char *cell);
struct phrase bricks_without_colour(const char *cell);
void bricks_load(void *level, const struct level_file *file, struct diagnostics *diag);

#endif
