#include "games/bee/ground.h"

#define NEARBY_SIDE 5 /* of the tiles that a body can reach in one shift */

enum bee_tile bee_tile_now(const struct bee *state, const struct bee_level *level, struct tile tile)
{
    enum bee_tile kind = bee_tile_at(level, tile);
    switch (kind) {
    case BEE_LAUNCHER:
        return bee_is_wrecked(state, bee_mark_at(level, tile)) ? BEE_WRECK : kind;
    case BEE_POLLEN:
    case BEE_KEY:
        return bee_has_taken(state, bee_mark_at(level, tile)) ? BEE_EMPTY : kind;
    case BEE_DOOR:
        return bee_is_unlocked(level, state->taken, bee_mark_at(level, tile)) ? BEE_EMPTY : kind;
    case BEE_WEAK_WALL:
        return state->broken >> bee_mark_at(level, tile) & 1U ? BEE_EMPTY : kind;
    default:
        return kind;
    }
}

bool bee_touches(const struct bee *state, const struct bee_level *level, struct circle body,
                 enum bee_tile kind)
{
    struct grid grid = bee_grid(level);
    struct vec corner = {body.radius, body.radius};
    struct tile first = bee_tile_of(vec_sub(body.centre, corner));
    struct tile last = bee_tile_of(vec_add(body.centre, corner));
    for (struct tile tile = first; tile.row <= last.row; tile.row++) {
        for (tile.column = first.column; tile.column <= last.column; tile.column++) {
            enum bee_tile found = bee_tile_now(state, level, tile);
            if ((bee_is_solid(found) ? BEE_WALL : found) == kind &&
                vec_is_within(box_nearest(grid_box(&grid, tile), body.centre), body.centre,
                              body.radius))
                return true;
        }
    }
    return false;
}

/* The level's grid is constant, so where doors open and walls fall, the tiles around a body are
 * copied as they now are. */
struct surroundings {
    struct grid grid;
    struct vec corner; /* where that grid starts in the level */
    uint8_t solids[NEARBY_SIDE * NEARBY_SIDE];
};

static void look_around(struct surroundings *around, const struct bee *state,
                        const struct bee_level *level, struct vec place)
{
    around->grid = bee_grid(level);
    around->corner = (struct vec){0};
    if (!level->has_barriers)
        return;
    struct tile first = bee_tile_of(place);
    first = (struct tile){first.column - NEARBY_SIDE / 2, first.row - NEARBY_SIDE / 2};
    for (int i = 0; i < NEARBY_SIDE * NEARBY_SIDE; i++) {
        struct tile tile = {first.column + i % NEARBY_SIDE, first.row + i / NEARBY_SIDE};
        around->solids[i] = bee_is_solid(bee_tile_now(state, level, tile));
    }
    around->grid =
        (struct grid){around->solids, NEARBY_SIDE, NEARBY_SIDE, {FIXED_ONE, FIXED_ONE}, false};
    around->corner = (struct vec){FIXED(first.column), FIXED(first.row)};
}

struct vec bee_slide(const struct bee *state, const struct bee_level *level, struct circle body,
                     struct vec shift)
{
    struct surroundings around;
    look_around(&around, state, level, body.centre);
    body.centre = vec_sub(body.centre, around.corner);
    return vec_add(around.corner, grid_slide(&around.grid, body, shift));
}

struct vec bee_push_out(const struct bee *state, const struct bee_level *level, struct circle body)
{
    struct surroundings around;
    look_around(&around, state, level, body.centre);
    body.centre = vec_sub(body.centre, around.corner);
    return vec_add(around.corner, grid_push_out(&around.grid, body));
}

struct vec bee_wind_at(const struct bee *state, const struct bee_level *level, struct vec place)
{
    struct tile tile = bee_tile_of(place);
    if (!level->has_wind || bee_tile_at(level, tile) != BEE_WIND)
        return (struct vec){0};
    struct tile way = tile_around((struct tile){0}, bee_mark_at(level, tile));
    fixed speed = fixed_mul(state->tuning.wind.speed, state->tuning.game.pace);
    return (struct vec){way.column * speed, way.row * speed};
}

void bee_announce_tiles(const struct bee_level *level, enum bee_tile kind, int mark,
                        struct event event, struct events *events)
{
    for (int i = 0; events && i < level->columns * level->rows; i++) {
        event.place = bee_centre(bee_tile_of_index(level, i));
        if (level->tiles[i] == kind && level->marks[i] == mark)
            events_add(events, event);
    }
}
