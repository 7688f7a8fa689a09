/* The level and state of bee.
 * Lengths are in tiles. Speeds and times are at pace 1 unless they say otherwise. */
#ifndef RICOTTY_GAMES_BEE_STATE_H
#define RICOTTY_GAMES_BEE_STATE_H

#include "games/bee/tuning.h"
#include "physics/grid.h"

#define BEE_MOST_TILES (LEVEL_MOST_TILES * LEVEL_MOST_TILES)
#define BEE_MOST_SPAWNERS 4096 /* of each kind */
/* With that many in the air, spawners hold their fire, so raising it changes old replays. */
#define BEE_MOST_MISSILES 1024

enum bee_tile { BEE_EMPTY, BEE_WALL, BEE_TRAP, BEE_GOAL, BEE_LAUNCHER, BEE_LASER, BEE_TILE_END };

struct laser {
    struct vec origin, direction;
    fixed length; /* to the wall */
};

struct bee_level {
    int columns, rows;
    struct vec start, first_goal;
    struct box bounds; /* around all that matters, and one tile more */
    fixed par;         /* seconds at the medals' pace; 0 for none */
    int launcher_count, laser_count, goal_count;
    struct vec launchers[BEE_MOST_SPAWNERS];
    struct laser lasers[BEE_MOST_SPAWNERS];
    /* Row after row, `columns` long. */
    uint8_t tiles[BEE_MOST_TILES];
    uint8_t walls[BEE_MOST_TILES];
    uint32_t costs[BEE_MOST_TILES]; /* of the way to a goal; see route.c */
};

enum bee_fate { FATE_NONE, FATE_WALL, FATE_TRAP, FATE_MISSILE, FATE_LASER };

struct bee {
    struct play play;
    struct bee_tuning tuning;
    struct vec place, velocity; /* the velocity is at the real pace */
    struct vec heading;         /* unit length; kept while it hovers */
    bool has_pointer;
    struct vec pointer;
    uint8_t last_buttons;
    enum bee_fate fate;
    uint32_t start_tick; /* of this flight; not 0 only after a cheat has revived it */
    /* Clocks add the pace each tick, so a second at pace 1 is FIXED(TICKS_PER_SECOND). */
    fixed missile_clock, teleport_clock;
    /* How far the first bolt of every laser has flown, or would have without walls; below 0 until
     * it is fired. Every other bolt follows from it. */
    int64_t laser_tip;
    int missile_count;
    struct vec missiles[BEE_MOST_MISSILES];
};

static inline struct grid bee_grid(const struct bee_level *level)
{
    return (struct grid){level->walls, level->columns, level->rows, {FIXED_ONE, FIXED_ONE}, false};
}

static inline struct tile bee_tile_of(struct vec place)
{
    return (struct tile){fixed_floor(place.x), fixed_floor(place.y)};
}

static inline struct vec bee_centre(struct tile tile)
{
    return (struct vec){FIXED(tile.column) + FIXED_HALF, FIXED(tile.row) + FIXED_HALF};
}

/* Outside the grid is wall. */
static inline enum bee_tile bee_tile_at(const struct bee_level *level, struct tile tile)
{
    if (tile.column < 0 || tile.column >= level->columns || tile.row < 0 || tile.row >= level->rows)
        return BEE_WALL;
    return (enum bee_tile)level->tiles[tile.row * level->columns + tile.column];
}

static inline bool bee_has(const struct bee *state, enum upgrade upgrade)
{
    return state->tuning.upgrades.primary == upgrade || state->tuning.upgrades.secondary == upgrade;
}

#endif
