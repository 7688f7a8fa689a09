/* What a game tells its authors: its tiles and rows for the editor, and how far a try came. */
#ifndef RICOTTY_DRAW_EDITING_H
#define RICOTTY_DRAW_EDITING_H

#include "base/text.h"
#include "base/vec.h"
#include "draw/canvas.h"

#define TILE_TEXT_SIZE 32
#define SWATCHES_MOST 256

/* One thing to paint with. */
struct swatch {
    char cell[TILE_TEXT_SIZE]; /* as a file has it */
    char sample[8];            /* as it looks; "" for its style's glyphs */
    unsigned style;
    char name[24], effect[64];
    bool is_single; /* a level has only one, so painting it moves it */
};

struct swatches {
    int count;
    struct swatch items[SWATCHES_MOST];
};

/* Those past the most are left out. */
static inline void swatches_add(struct swatches *swatches, struct swatch swatch)
{
    if (swatches->count < SWATCHES_MOST)
        swatches->items[swatches->count++] = swatch;
}

/* For one whose words are not constants. */
struct swatch swatch_of(const char *cell, const char *sample, unsigned style, const char *name,
                        const char *effect);

/* A kind of row above the grid. */
struct row_kind {
    const char *key;   /* NULL ends a list */
    const char *about; /* its cells and their ranges */
    /* Its first value, where '@' stands for the cursor's column and '&' for its row. */
    const char *example;
    bool is_text; /* it has one cell, which may hold spaces */
};

/* Where a try stands. */
struct standing {
    struct phrase rest; /* what is left to do: "3 bricks left" */
    struct vec place;   /* that it is about, in tiles */
    bool has_place;
};

/* What the tiles' ids in a map from Tiled stand for. Released ids keep their meaning. */
struct id_legend {
    const char *tiles[18]; /* by id */
    const char *stand_in;  /* for any other */
    /* Rows that every level needs and no grid can give, and the note that says so; or NULL. */
    const char *rows, *note;
};

enum start_rule { START_ANYWHERE, START_IN_ROW, START_IN_COLUMN };

struct game_editing {
    /* The first is the brush that an author starts with. `level` is any that has loaded. */
    void (*list_tiles)(const void *level, struct swatches *swatches);
    /* Optional: what a cell becomes under a brush, where some brushes only add to a tile. */
    struct phrase (*paint)(const char *cell, const char *brush);
    /* Pairs of tiles that a mirror swaps, left for right and top for bottom; each list ends in
     * NULL. */
    const char *const *mirrors[2];
    const char *blank;  /* a cell that is as good as an empty one; or NULL */
    int tile_columns;   /* of the screen, where the level cannot be drawn as it plays */
    bool is_size_fixed; /* its field is as large as its format allows, whatever the file says */
    const struct id_legend *ids; /* NULL where an id is the tile's own text */

    const struct row_kind *rows;
    const char
        *place_key; /* rows of a tile, a column and a row, which stand in for the grid; or NULL */
    /* Rows of a column, a word and a crowd, in order of column; or NULL. Then these list who may be
     * in a crowd, and draw one of them or of the tiles on a cleared canvas. */
    const char *wave_key;
    void (*list_crowd)(const void *level, struct swatches *swatches);
    void (*draw_sitter)(const void *level, const char *cell, const struct canvas *canvas);

    const char *start; /* the tile that moves to the cursor, to play from there */
    enum start_rule start_rule;

    struct standing (*stand)(const void *state, const void *level);
    bool has_route; /* the places of that, tick by tick, are the way that the player went */
};

#endif
