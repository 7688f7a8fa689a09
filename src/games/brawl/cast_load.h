/* From the files of a cast to its tables, with the references between their rows resolved. */
#ifndef RICOTTY_GAMES_BRAWL_CAST_LOAD_H
#define RICOTTY_GAMES_BRAWL_CAST_LOAD_H

#include "games/brawl/cast.h"

/* Fills a zeroed cast from a bundle. A row changes the columns that it gives, in the earlier row
 * with its id or else in one of built-in values. */
void cast_load(struct cast *cast, const struct source *files, struct diagnostics *diag);

#endif
