/* Grids that were typed with no separator: with spaces between the tiles, or as a picture with a
 * tile for each character. Only what would otherwise be an error is read so. */
#ifndef RICOTTY_DATA_TYPED_GRID_H
#define RICOTTY_DATA_TYPED_GRID_H

#include "data/level_file.h"
#include "data/recut.h"

/* The row where the grid starts, however it is typed; the sheet's count of rows if it has none. */
size_t typed_grid_find_start(const struct sheet *sheet, const struct level_format *format);

/* Gives each tile from that row on a cell of its own. */
void typed_grid_split(struct recut *recut, size_t start, const struct level_format *format,
                      struct diagnostics *diag);

#endif
