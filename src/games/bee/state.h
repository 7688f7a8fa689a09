/* The level and state of bee.
 * Lengths are in tiles. Speeds and times are at pace 1 unless they say otherwise. */
#ifndef RICOTTY_GAMES_BEE_STATE_H
#define RICOTTY_GAMES_BEE_STATE_H

#include <limits.h>

#include "games/bee/tuning.h"
#include "physics/grid.h"

#define BEE_MOST_TILES (LEVEL_MOST_TILES * LEVEL_MOST_TILES)
#define BEE_MOST_SPAWNERS 4096 /* of each kind */
/* With that many in the air, spawners hold their fire, so raising it changes old replays. */
#define BEE_MOST_MISSILES 1024

#define BEE_MOST_PICKUPS 31 /* each is a bit */
#define BEE_MOST_PATCHES 64 /* of weak wall; likewise */
#define BEE_MOST_NESTS 16
#define BEE_MOST_BEAMS 256
#define BEE_LOCKS 3
#define BEE_ARMING_SECONDS FIXED_ONE /* before a missile can harm a launcher or the queen */
/* In tiles: each pickup has a map of the whole level. */
#define BEE_MAP_ROOM (4 * BEE_MOST_TILES)

/* Each says what the tile's `mark` is, where it has one. */
enum bee_tile {
    BEE_EMPTY,
    BEE_WALL,
    BEE_TRAP,
    BEE_GOAL,
    BEE_LAUNCHER, /* its index */
    BEE_LASER,
    BEE_POLLEN,    /* the pickup's index */
    BEE_KEY,       /* likewise */
    BEE_QUEEN,     /* likewise */
    BEE_DOOR,      /* its lock */
    BEE_WEAK_WALL, /* its patch */
    BEE_NEST,      /* its index */
    BEE_PULSER,
    BEE_ROTOR,
    BEE_WIND,  /* for tile_around(): the way that it blows */
    BEE_WRECK, /* of a launcher; only ever what a tile has become */
    BEE_TILE_END
};

/* What is there to be taken. The queen counts as a key, which is taken when she is beaten. */
struct bee_pickup {
    enum bee_tile kind;
    struct vec place;
    int lock;
};

/* The order of the pickups on the way to the goal. */
struct tour {
    int count;
    uint8_t stops[BEE_MOST_PICKUPS];
};

enum tour_kind { TOUR_DIRECT, TOUR_WITH_POLLEN, TOUR_KINDS };

/* It pulses if it does not turn. */
struct beam {
    struct vec origin;
    fixed degrees; /* at the start, clockwise from the right */
    fixed delay;   /* as a share of a pulse's period */
    fixed turn;    /* times the tuning's rate */
};

struct laser {
    struct vec origin, direction;
    fixed length; /* to the first BEE_WALL: bolts pass doors and weak walls */
};

struct bee_level {
    int columns, rows;
    struct vec start, first_goal;
    struct box bounds;              /* around all that matters, and one tile more */
    fixed par;                      /* seconds at the medals' pace; 0 for none */
    int32_t medal_ticks[MEDAL_END]; /* likewise; these go before the par */
    int launcher_count, laser_count, pickup_count, nest_count, beam_count;
    bool has_barriers, has_wind, has_queen; /* the first: doors or weak walls */
    int queen;                              /* her index among the pickups */
    uint32_t pollen, keys[BEE_LOCKS];       /* sets of pickups */
    struct bee_pickup pickups[BEE_MOST_PICKUPS];
    struct tour tours[TOUR_KINDS];
    struct vec nests[BEE_MOST_NESTS];
    struct beam beams[BEE_MOST_BEAMS];
    struct vec launchers[BEE_MOST_SPAWNERS];
    struct laser lasers[BEE_MOST_SPAWNERS];
    /* Row after row, `columns` long. */
    uint8_t tiles[BEE_MOST_TILES];
    uint8_t walls[BEE_MOST_TILES];
    uint16_t marks[BEE_MOST_TILES];
    uint32_t costs[BEE_MOST_TILES]; /* of the way to a goal; see route.c */
    uint32_t maps[BEE_MAP_ROOM];    /* the same for each pickup in turn */
};

enum bee_fate { FATE_NONE, FATE_WALL, FATE_TRAP, FATE_MISSILE, FATE_LASER, FATE_QUEEN };

struct missile {
    struct vec place;
    struct vec heading; /* unit length; unused where missiles turn at once */
    uint16_t age;       /* in ticks */
    uint8_t quirk;      /* from 1 for one of a swarm, whose speed and turn it varies */
    uint8_t bounces;    /* that it has left */
};

struct nest {
    bool is_awake;
    int32_t released;
    fixed wait; /* on a clock: until the next one */
};

struct queen {
    int32_t wounds;
    int32_t flinch_ticks; /* for which she takes no other */
    int32_t phase_ticks;  /* since her phase began */
    fixed clock;          /* since she last fired */
};

/* Of a flight that goes on after a crash; see recovery.h. */
struct recovery {
    int crumb_count;
    struct vec crumbs[BEE_MOST_SETBACK + 1]; /* where it has been, a tile apart; the oldest first */
    int32_t daze_ticks, shield_ticks;        /* that are left */
};

struct bee {
    struct play play;
    struct bee_tuning tuning;
    struct vec place, velocity; /* the velocity is at the real pace */
    struct vec heading;         /* unit length; kept while it hovers */
    bool has_pointer;
    struct vec pointer;
    uint8_t last_buttons;
    enum bee_fate fate;
    uint32_t start_tick; /* of this flight; not 0 after a wait, or a cheat that revived it */
    /* Clocks add the pace each tick, so a second at pace 1 is FIXED(TICKS_PER_SECOND). */
    fixed missile_clock, teleport_clock;
    /* How far the first bolt of every laser has flown, or would have without walls; below 0 until
     * it is fired. Every other bolt follows from it. */
    int64_t laser_tip;

    /* These are all 0 in a level with only classic's tiles and tuning. */
    uint32_t taken;  /* a set of pickups */
    uint64_t broken; /* a set of patches */
    int32_t wreck_count;
    uint8_t wrecks[BEE_MOST_SPAWNERS / CHAR_BIT]; /* a set of launchers */
    struct nest nests[BEE_MOST_NESTS];
    struct queen queen;

    struct recovery recovery;
    bool is_waiting; /* the flight has not begun */

    int missile_count;
    struct missile missiles[BEE_MOST_MISSILES];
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

/* The tile must be within the grid. */
static inline int bee_mark_at(const struct bee_level *level, struct tile tile)
{
    return level->marks[tile.row * level->columns + tile.column];
}

static inline struct tile bee_tile_of_index(const struct bee_level *level, int index)
{
    return (struct tile){index % level->columns, index / level->columns};
}

static inline bool bee_has_lives(const struct bee *state)
{
    return state->tuning.lives.start > 0;
}

static inline bool bee_has(const struct bee *state, enum upgrade upgrade)
{
    return state->tuning.upgrades.primary == upgrade || state->tuning.upgrades.secondary == upgrade;
}

#endif
