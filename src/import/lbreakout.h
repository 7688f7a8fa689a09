/* A set of LBreakout2, as a course of bricks. */
#ifndef RICOTTY_IMPORT_LBREAKOUT_H
#define RICOTTY_IMPORT_LBREAKOUT_H

#include "import/lbreakout_read.h"

void lbreakout_import(struct importer *importer, struct source source, struct imported *imported);

#endif
