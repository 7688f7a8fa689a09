/* The levels of brkrs: one in each RON file, with our own tile codes and a free paddle. */
#ifndef RICOTTY_IMPORT_BRKRS_H
#define RICOTTY_IMPORT_BRKRS_H

#include "import/importer.h"

bool brkrs_recognise(struct source source);
void brkrs_import(struct importer *importer, struct source source, struct imported *imported);

#endif
