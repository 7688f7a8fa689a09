/* A grid of cells to paint on. Places outside it are clipped. */
#ifndef RICOTTY_EDIT_TILES_H
#define RICOTTY_EDIT_TILES_H

#include "draw/editing.h"
#include "physics/grid.h"

struct tiles {
    const struct game_editing *editing;
    struct extent size;
    char (*cells)[TILE_TEXT_SIZE]; /* "" for an empty one */
};

/* What paints. A cell of "" erases. */
struct paintbrush {
    const char *cell;
    bool is_single; /* a level has only one, so painting it moves it */
};

enum axis { AXIS_ACROSS, AXIS_DOWN };

/* Empty, for tiles_free(). */
struct tiles tiles_new(const struct game_editing *editing, struct extent size);
void tiles_free(struct tiles *tiles);
/* A copy of that part, which is empty where it overhangs. */
struct tiles tiles_cut(const struct tiles *tiles, struct rect area);
/* The empty cells of the clip erase. */
void tiles_paste(struct tiles *tiles, const struct tiles *clip, struct tile corner);

/* "" outside. */
const char *tiles_at(const struct tiles *tiles, struct tile tile);
/* As it is, but cut to TILE_TEXT_SIZE; "." and the game's blank are stored as "". */
void tiles_put(struct tiles *tiles, struct tile tile, const char *cell);
/* Whether there is such a cell. Then `*found` is the first. */
bool tiles_find(const struct tiles *tiles, const char *cell, struct tile *found);

/* These go by the game's way of painting, in which a brush may only add to a tile. */
void tiles_paint(struct tiles *tiles, struct tile tile, struct paintbrush brush);
void tiles_line(struct tiles *tiles, struct tile from, struct tile to, struct paintbrush brush);
void tiles_box(struct tiles *tiles, struct rect area, bool is_filled, struct paintbrush brush);
/* All that is like the tile and joined to it by sides. */
void tiles_fill(struct tiles *tiles, struct tile tile, struct paintbrush brush);
/* Turns all of it over, and with it the tiles that point one way. */
void tiles_flip(struct tiles *tiles, enum axis axis);

/* Whether the cell is that tile, perhaps with more after it, as "20red" is a "20" and "B:e:1" a
 * "B:e". */
bool tiles_is_kind(const char *cell, const char *kind);

/* The smallest that holds both. */
static inline struct rect tiles_span(struct tile a, struct tile b)
{
    return (struct rect){int_min(a.column, b.column), int_min(a.row, b.row),
                         int_abs(a.column - b.column) + 1, int_abs(a.row - b.row) + 1};
}

#endif
