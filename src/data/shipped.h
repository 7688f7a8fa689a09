/* The files under levels/, compiled in, so that the program needs no data folder. */
#ifndef RICOTTY_DATA_SHIPPED_H
#define RICOTTY_DATA_SHIPPED_H

#include "data/source.h"

/* Named as under levels/ and sorted by name. A NULL name ends the list. */
extern const struct source shipped_files[];

/* The file "folder/name", or NULL. */
const struct source *shipped_find(const char *folder, const char *name);
/* Whether these are the very bytes of one of them, which last for good. */
bool shipped_holds(const char *bytes);
/* Adds copies of the files that lie in the folder itself and have this ending, in order. */
void shipped_add_folder(struct source **bundle, const char *folder, const char *ending);

#endif
