/* A level that a generator is laying out, on its way to being text. Columns and rows count from 0,
 * and whatever falls outside the grid is clipped, so callers need not check. */
#ifndef RICOTTY_RULES_BLUEPRINT_H
#define RICOTTY_RULES_BLUEPRINT_H

#include "base/buffer.h"
#include "base/text.h"
#include "data/level_file.h"

#define BLUEPRINT_TILE_SIZE 24

struct blueprint {
    struct buffer metadata;
    int columns, rows;
    char (*tiles)[BLUEPRINT_TILE_SIZE]; /* "" where it is empty */
};

/* With an empty grid, for a level of that game that is laid over its arcade course. */
struct blueprint blueprint_open(const char *game, int columns, int rows);
/* Adds the level to `text`, and frees the blueprint. One with no tiles gets a size but no grid. */
void blueprint_finish(struct blueprint *blueprint, struct buffer *text);

/* One row of metadata, with tabs between its cells and no newline. */
PRINTF_LIKE(2, 3) void blueprint_add_row(struct blueprint *blueprint, const char *format, ...);

/* The rows that say what the level is: its title of two words, its world and its hint. */
void blueprint_add_words(struct blueprint *blueprint, const char *epithet, const char *name,
                         const char *world, const char *hint);
/* The row of medals, for a game of points. Each mark is rounded down to a thousand. */
void blueprint_add_medals(struct blueprint *blueprint, const int32_t marks[MEDAL_END]);

/* "" for an empty tile, and outside the grid. */
const char *blueprint_at(const struct blueprint *blueprint, int column, int row);
void blueprint_put(struct blueprint *blueprint, int column, int row, const char *tile);
void blueprint_fill(struct blueprint *blueprint, int column, int row, int columns, int rows,
                    const char *tile);

#endif
