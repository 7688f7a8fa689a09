/* The level, tuning and state of bee, shared by the files of this folder and by its tests.
 * Lengths are in tiles. Speeds and times are at pace 1 unless they say otherwise. */
#ifndef RICOTTY_GAMES_BEE_STATE_H
#define RICOTTY_GAMES_BEE_STATE_H

#include "draw/drawing.h"
#include "physics/grid.h"

#define BEE_MOST_TILES (LEVEL_MOST_TILES * LEVEL_MOST_TILES)
#define BEE_MOST_SPAWNERS 4096 /* of each kind */
#define BEE_MOST_MISSILES 1024 /* with that many in the air, spawners hold their fire */

enum bee_tile { BEE_EMPTY, BEE_WALL, BEE_TRAP, BEE_GOAL, BEE_LAUNCHER, BEE_LASER };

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

enum upgrade {
    UPGRADE_NONE,
    UPGRADE_DOUBLE_SPEED,
    UPGRADE_SHRINK,
    UPGRADE_SLOW_ENEMIES,
    UPGRADE_TELEPORT
};

/* The table in bee.c gives each one's meaning, unit and range. */
struct bee_tuning {
    struct {
        fixed pace;
    } game;
    struct {
        fixed speed, radius, pointer_reach;
    } bee;
    struct {
        int32_t deadly;
    } wall;
    struct {
        fixed speed, radius, period;
    } missile;
    struct {
        fixed speed, period, length, width;
    } laser;
    struct {
        enum upgrade primary, secondary;
        fixed double_speed, shrink, slow_enemies;
    } upgrades;
    struct {
        fixed distance, cooldown;
    } teleport;
    struct {
        fixed pace, silver, bronze;
    } medal;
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

enum bee_style {
    BEE_STYLE_WALL = STYLE_FIRST_OF_GAME,
    BEE_STYLE_DEADLY_WALL,
    BEE_STYLE_ROCK,
    BEE_STYLE_TRAP,
    BEE_STYLE_GOAL,
    BEE_STYLE_LAUNCHER,
    BEE_STYLE_LASER,
    BEE_STYLE_FLASH,
    BEE_STYLE_BEAM,
    BEE_STYLE_MISSILE,
    BEE_STYLE_SMOKE,
    BEE_STYLE_BEE,
    BEE_STYLE_GHOST,
    BEE_STYLE_LANDING,
    BEE_STYLE_END,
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

/* load.c */
bool bee_is_tile(const char *cell);
void bee_load(void *level, const struct level_file *file, struct diagnostics *diag);

/* route.c */
/* Fills in the level's bounds and costs. Returns whether a goal can be reached without passing a
 * wall. */
bool bee_find_routes(struct bee_level *level);
size_t bee_moves(const void *state, const void *level, struct move *moves);
struct rating bee_rate(const void *state, const void *level);

/* flight.c */
void bee_start(void *state, const void *level);
void bee_step(void *state, const void *level, struct input input, struct events *events);
void bee_command(void *state, const void *level, enum command command, struct events *events);
fixed bee_radius(const struct bee *state);
/* At the real pace. */
fixed bee_top_speed(const struct bee *state);
/* Where a teleport would land now. */
struct vec bee_landing(const struct bee *state, const struct bee_level *level);

/* shots.c */
void bee_reset_shots(struct bee *state);
/* Moves and fires all shots, and says whether a missile has hit. */
bool bee_move_shots(struct bee *state, const struct bee_level *level, struct events *events);
bool bee_touches_beam(const struct bee *state, const struct bee_level *level);
/* At the real pace. */
struct vec bee_missile_velocity(const struct bee *state, struct vec missile);
fixed bee_bolt_speed(const struct bee *state);

/* A laser's bolts in the air: their centres lie `spacing` apart, from `nearest` to `furthest`. */
struct bolts {
    int count;
    fixed nearest, furthest, spacing;
};
struct bolts bee_bolts(const struct bee *state, const struct laser *laser);

/* draw.c */
const char *bee_style_name(unsigned style);
struct view bee_draw(const void *state, const void *level, const struct scene *scene,
                     const struct canvas *canvas);
struct extent bee_bare_size(const void *level);

/* hud.c */
void bee_draw_hud(const struct bee *state, const struct bee_level *level, const struct scene *scene,
                  const struct canvas *line);
struct phrase bee_verdict(const void *state, const void *level);

/* bee.c; in the order of the enums */
extern const char *const bee_upgrade_names[];
extern const char *const bee_fate_names[];

#endif
