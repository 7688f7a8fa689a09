/* A layer as Tiled exports it to CSV: bare rows, with -1 for an empty cell, and for a tile its
 * property "name" if it has one, or else its id. */
#ifndef RICOTTY_IMPORT_TILED_H
#define RICOTTY_IMPORT_TILED_H

#include "import/importer.h"

/* Whether it has rows of one length, with only ids or with a -1 among names. */
bool tiled_recognise(struct source source);
void tiled_import(struct importer *importer, struct source source, struct imported *imported);

#endif
