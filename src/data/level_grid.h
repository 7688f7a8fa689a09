/* Where a level's grid lies and how large it is. */
#ifndef RICOTTY_DATA_LEVEL_GRID_H
#define RICOTTY_DATA_LEVEL_GRID_H

#include "data/level_file.h"

/* The row after the 'grid' row, or else the first that starts with a tile or an empty cell. The
 * sheet's count of rows if there is neither. */
size_t level_grid_find_start(const struct sheet *sheet, const struct level_format *format);

/* Holds the grid to the file's columns and rows if a 'size' row has set them, and else sets them.
 * Warns of what may not be read as it was meant. */
void level_grid_measure(struct level_file *file, const struct level_format *format,
                        struct diagnostics *diag);

#endif
