/* From a street's file to a `struct street`. */
#ifndef RICOTTY_GAMES_BRAWL_LOAD_H
#define RICOTTY_GAMES_BRAWL_LOAD_H

#include "data/level_file.h"
#include "games/brawl/state.h"

/* Initialises a `struct level_format`. All its keys but the first two may be repeated. */
#define BRAWL_LEVEL_FORMAT                                                    \
    {                                                                         \
        brawl_level_keys, brawl_is_tile, BRAWL_MOST_COLUMNS, BRAWL_MOST_ROWS, \
            brawl_level_keys + 2, false, NULL                                 \
    }

extern const char *const brawl_level_keys[];
bool brawl_is_tile(const char *cell);
void brawl_load(void *level, const struct level_file *file, struct diagnostics *diag);

#endif
