/* From a level file to a `struct merge_level`. */
#ifndef RICOTTY_GAMES_MERGE_LOAD_H
#define RICOTTY_GAMES_MERGE_LOAD_H

#include "data/level_file.h"
#include "games/merge/state.h"

/* Initialises a `struct level_format`. */
#define MERGE_LEVEL_FORMAT                                                                      \
    {                                                                                           \
        merge_level_keys, merge_is_tile, MERGE_MOST_COLUMNS, MERGE_MOST_ROWS, NULL, false, NULL \
    }

extern const char *const merge_level_keys[];
bool merge_is_tile(const char *cell);
void merge_load(void *level, const struct level_file *file, struct diagnostics *diag);

#endif
