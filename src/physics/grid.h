/* Collision with a grid of solid tiles, whose top left corner is at (0, 0). The cost follows the
 * area that a shape covers, not the size of the grid. */
#ifndef RICOTTY_PHYSICS_GRID_H
#define RICOTTY_PHYSICS_GRID_H

#include "physics/sweep.h"

struct tile {
    int column, row; /* from 0; past the grid's edge for its walls */
};

/* A tile and its eight neighbours, row after row. */
#define TILES_AROUND 9

static inline struct tile tile_around(struct tile tile, int index)
{
    return (struct tile){tile.column + index % 3 - 1, tile.row + index / 3 - 1};
}

/* The four that share a side with it, row after row. */
#define TILES_BESIDE 4

static inline struct tile tile_beside(struct tile tile, int index)
{
    return tile_around(tile, 2 * index + 1);
}

struct grid {
    const uint8_t *tiles; /* row after row; any but 0 is solid. Borrowed */
    int columns, rows;
    struct vec tile_size;
    bool has_open_bottom; /* otherwise everything outside the grid is solid */
};

static inline bool grid_contains(const struct grid *grid, struct tile tile)
{
    return tile.column >= 0 && tile.column < grid->columns && tile.row >= 0 &&
           tile.row < grid->rows;
}

static inline bool grid_is_solid(const struct grid *grid, struct tile tile)
{
    if (grid_contains(grid, tile))
        return grid->tiles[tile.row * grid->columns + tile.column] != 0;
    return !(grid->has_open_bottom && tile.row >= 0 && tile.column >= 0 &&
             tile.column < grid->columns);
}

static inline struct tile grid_tile_at(const struct grid *grid, struct vec point)
{
    return (struct tile){int_floor_div(point.x, grid->tile_size.x),
                         int_floor_div(point.y, grid->tile_size.y)};
}

struct box grid_box(const struct grid *grid, struct tile tile);

/* As the functions of sweep.h; also says which tile was met. */
bool grid_sweep(const struct grid *grid, struct sweep *sweep, struct tile *met);

/* Where the circle ends after `shift`, sliding along whatever it meets. */
struct vec grid_slide(const struct grid *grid, struct circle circle, struct vec shift);

/* The nearest place where the circle overlaps no tile. Its centre must be in an empty tile, and it
 * must be no wider than a tile. */
struct vec grid_push_out(const struct grid *grid, struct circle circle);

/* Lists up to `most` solid tiles that the capsule overlaps, and returns how many it listed. */
size_t grid_touching(const struct grid *grid, const struct capsule *capsule, struct tile *tiles,
                     size_t most);

#endif
