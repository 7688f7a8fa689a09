/* From a level file to a `struct bee_level`. */
#ifndef RICOTTY_GAMES_BEE_LOAD_H
#define RICOTTY_GAMES_BEE_LOAD_H

#include "data/level_file.h"

/* Initialises a `struct level_format`. */
#define BEE_LEVEL_FORMAT                                                                  \
    {                                                                                     \
        .keys = bee_level_keys, .is_tile = bee_is_tile, .most_columns = LEVEL_MOST_TILES, \
        .most_rows = LEVEL_MOST_TILES, .is_timed = true                                   \
    }

extern const char *const bee_level_keys[];
bool bee_is_tile(const char *cell);
void bee_load(void *level, const struct level_file *file, struct diagnostics *diag);

#endif
