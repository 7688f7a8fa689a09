/* Other programs' levels, turned into ours in memory. ricotty-import(6) gives the formats. */
#ifndef RICOTTY_IMPORT_IMPORT_H
#define RICOTTY_IMPORT_IMPORT_H

#include "import/importer.h"

struct import_format {
    const char *description; /* such as "a level of brkrs" */
    bool needs_game;
    bool (*recognise)(struct source source);
    void (*import)(struct importer *importer, struct source source, struct imported *imported);
};

/* The format that the file seems to be in, whatever its name, or NULL. It may still have faults. */
const struct import_format *import_find_format(struct source source);

/* Every level in the result loads, and each that is left out is reported. If there is none, an
 * error says why. Free the result in any case. */
struct imported import_source(struct importer *importer, struct source source);

#endif
