#include "physics/grid.h"

#include <assert.h>

/* A slide meets at most a wall, the next wall of a corner, and stops. */
#define SLIDE_LEGS 3
/* A hair more than the part of a slide that points into a corner, or rounding meets it again. */
#define CORNER_CLEARANCE 8

struct box grid_box(const struct grid *grid, struct tile tile)
{
    assert(grid->tile_size.x > 0 && grid->tile_size.y > 0);
    struct vec min = {tile.column * grid->tile_size.x, tile.row * grid->tile_size.y};
    return (struct box){min, vec_add(min, grid->tile_size)};
}

static unsigned open_faces(const struct grid *grid, struct tile tile)
{
    unsigned faces = 0;
    if (!grid_is_solid(grid, (struct tile){tile.column - 1, tile.row}))
        faces |= FACE_LEFT;
    if (!grid_is_solid(grid, (struct tile){tile.column + 1, tile.row}))
        faces |= FACE_RIGHT;
    if (!grid_is_solid(grid, (struct tile){tile.column, tile.row - 1}))
        faces |= FACE_TOP;
    if (!grid_is_solid(grid, (struct tile){tile.column, tile.row + 1}))
        faces |= FACE_BOTTOM;
    return faces;
}

bool grid_sweep(const struct grid *grid, struct sweep *sweep, struct tile *met)
{
    assert(sweep->distance >= 0 && sweep->circle.radius >= 0);
    struct vec from = sweep->circle.centre;
    struct vec to = sweep_end(sweep);
    fixed margin = sweep->circle.radius + 1;
    struct tile first = grid_tile_at(
        grid, (struct vec){int_min(from.x, to.x) - margin, int_min(from.y, to.y) - margin});
    struct tile last = grid_tile_at(
        grid, (struct vec){int_max(from.x, to.x) + margin, int_max(from.y, to.y) + margin});
    bool is_met = false;
    for (struct tile tile = first; tile.row <= last.row; tile.row++) {
        for (tile.column = first.column; tile.column <= last.column; tile.column++) {
            if (grid_is_solid(grid, tile) &&
                sweep_box(sweep, grid_box(grid, tile), open_faces(grid, tile))) {
                *met = tile;
                is_met = true;
            }
        }
    }
    return is_met;
}

struct vec grid_slide(const struct grid *grid, struct circle circle, struct vec shift)
{
    for (int leg = 0; leg < SLIDE_LEGS && !vec_is_zero(shift); leg++) {
        fixed length = vec_length(shift);
        struct sweep sweep = {.circle = circle, .direction = vec_unit(shift), .distance = length};
        struct tile met;
        if (!grid_sweep(grid, &sweep, &met))
            return vec_add(circle.centre, shift);
        circle.centre = sweep_end(&sweep);
        shift = vec_scale(sweep.direction, length - sweep.distance);
        bool is_corner = sweep.normal.x != 0 && sweep.normal.y != 0;
        shift = vec_along(shift, sweep.normal,
                          (is_corner ? CORNER_CLEARANCE : 0) - vec_dot(shift, sweep.normal));
    }
    return circle.centre;
}

struct vec grid_push_out(const struct grid *grid, struct circle circle)
{
    /* Sides first: once they are clear, only a true corner can still overlap. */
    static const struct tile neighbours[] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                             {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    struct tile home = grid_tile_at(grid, circle.centre);
    for (size_t i = 0; i < COUNT_OF(neighbours); i++) {
        struct tile tile = {home.column + neighbours[i].column, home.row + neighbours[i].row};
        struct vec nearest = box_nearest(grid_box(grid, tile), circle.centre);
        if (!grid_is_solid(grid, tile) || !vec_is_within(nearest, circle.centre, circle.radius))
            continue;
        struct vec away = vec_sub(circle.centre, nearest);
        if (vec_is_zero(away))
            away = (struct vec){-neighbours[i].column, -neighbours[i].row};
        circle.centre = vec_add(nearest, vec_with_length(away, circle.radius));
    }
    return circle.centre;
}

size_t grid_touching(const struct grid *grid, const struct capsule *capsule, struct tile *tiles,
                     size_t most)
{
    assert(capsule->reach >= 0 && capsule->radius >= 0);
    struct box bounds = capsule_bounds(capsule);
    struct tile first = grid_tile_at(grid, bounds.min);
    struct tile last = grid_tile_at(grid, bounds.max);
    size_t count = 0;
    for (struct tile tile = first; tile.row <= last.row; tile.row++)
        for (tile.column = first.column; tile.column <= last.column && count < most; tile.column++)
            if (grid_is_solid(grid, tile) && capsule_touches_box(capsule, grid_box(grid, tile)))
                tiles[count++] = tile;
    return count;
}
