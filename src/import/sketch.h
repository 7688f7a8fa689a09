/* A level on its way from another format to one of our files. */
#ifndef RICOTTY_IMPORT_SKETCH_H
#define RICOTTY_IMPORT_SKETCH_H

#include "import/importer.h"

#define SKETCH_LONGEST_TILE 31 /* bytes */

struct sketch_tile {
    char text[SKETCH_LONGEST_TILE + 1]; /* "" if it is empty */
    struct location origin;             /* zeroed if it has none */
};

struct sketch {
    const struct game *game;
    struct location origin; /* where the level starts in the other file */
    struct buffer metadata; /* whole rows; add text from a file only by sketch_add_text() */
    int columns, rows;
    struct sketch_tile *tiles;
};

/* With an empty grid of that size, which is within the game's limits. */
struct sketch sketch_open(const struct game *game, const char *base, struct location origin,
                          int columns, int rows);
void sketch_close(struct sketch *sketch);

/* Adds a row, unless the value is blank. */
void sketch_add_text(struct sketch *sketch, const char *key, const char *value);
/* Columns and rows count from 0, and lie in the grid. */
void sketch_set_tile(struct sketch *sketch, int column, int row, const char *text,
                     struct location origin);
/* Sets a tile of bricks by its code, or to the nearest brick if we have no such code. */
void sketch_set_brick(struct sketch *sketch, struct importer *importer, int column, int row,
                      int32_t code, struct location origin);

/* Adds the level as STEM.tsv if its game can load it, and otherwise counts it as left out. Its
 * faults are reported where they lie in the other file. `stem` must be harmless. */
bool sketch_deliver(const struct sketch *sketch, const char *stem, struct imported *imported,
                    struct diagnostics *diag);
/* The same for a file's only level, which is named after that file. */
void sketch_deliver_lone(const struct sketch *sketch, struct imported *imported,
                         struct diagnostics *diag);

#endif
