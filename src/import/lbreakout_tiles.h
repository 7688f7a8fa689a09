/* The bricks and bonuses of LBreakout2, as ours. */
#ifndef RICOTTY_IMPORT_LBREAKOUT_TILES_H
#define RICOTTY_IMPORT_LBREAKOUT_TILES_H

#include "import/lbreakout_read.h"
#include "import/sketch.h"

/* Fills the grid of a sketch of bricks. Returns whether it has anything to break. */
bool lbreakout_lay_tiles(struct importer *importer, const struct lbreakout_level *level,
                         struct sketch *sketch);

#endif
