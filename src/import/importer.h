/* What the readers of all formats share: where they report, and what they make. */
#ifndef RICOTTY_IMPORT_IMPORTER_H
#define RICOTTY_IMPORT_IMPORTER_H

#include "rules/game.h"

/* Lasts for all the files of one command. Set the first two members, and zero the rest. */
struct importer {
    const struct game *tiled_game; /* what a Tiled map is for; NULL if nobody has said */
    struct diagnostics *diag;
    struct phrase *told;
    size_t told_count, told_capacity;
};

/* What one file became. It owns its files, whose names are harmless and have no folder. */
struct imported {
    struct phrase folder; /* the name for a course's own folder; "" for a lone level */
    struct source *files; /* a bundle; NULL if no level came of it */
    size_t levels, left_out;
};

/* Notes what stands in for something that has no counterpart, unless the same was said before. */
PRINTF_LIKE(3, 4)
void importer_note_once(struct importer *importer, struct location location, const char *format,
                        ...);
void importer_free(struct importer *importer);

void imported_add_file(struct imported *imported, const char *name, const struct buffer *text);
void imported_free(struct imported *imported);

#endif
