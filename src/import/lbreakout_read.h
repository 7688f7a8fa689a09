/* The text of a set of LBreakout2: an optional version, then for each level "Level:", its author,
 * its title, "Bricks:" and a grid, "Bonus:" and another. It is in Latin-1, as that game's fonts
 * are.
 */
#ifndef RICOTTY_IMPORT_LBREAKOUT_READ_H
#define RICOTTY_IMPORT_LBREAKOUT_READ_H

#include "import/importer.h"

#define LBREAKOUT_COLUMNS 14
#define LBREAKOUT_ROWS 18

struct lbreakout_grid {
    uint32_t first_line;
    char marks[LBREAKOUT_ROWS][LBREAKOUT_COLUMNS]; /* as in the file, so any byte */
};

struct lbreakout_level {
    struct location origin;
    struct phrase author, title; /* UTF-8, trimmed, and not yet harmless */
    struct lbreakout_grid bricks, bonuses;
};

/* Borrows the source. */
struct lbreakout_reader {
    struct importer *importer;
    const char *rest, *end;
    struct location location; /* of the line at `rest` */
};

enum lbreakout_status { LBREAKOUT_LEVEL, LBREAKOUT_FAULTY, LBREAKOUT_END };

/* Whether some level starts in it, or it starts as a set does. */
bool lbreakout_recognise(struct source source);

struct lbreakout_reader lbreakout_open(struct importer *importer, struct source source);
/* A level with a fault is reported, and the next call goes on with the one after it. */
enum lbreakout_status lbreakout_read(struct lbreakout_reader *reader,
                                     struct lbreakout_level *level);

/* Columns and rows count from 0. */
struct location lbreakout_locate(const struct lbreakout_level *level,
                                 const struct lbreakout_grid *grid, int column, int row);

#endif
