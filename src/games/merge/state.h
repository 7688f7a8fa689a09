/* The level and state of merge.
 * One tile is one unit (u). Shots go from left to right. */
#ifndef RICOTTY_GAMES_MERGE_STATE_H
#define RICOTTY_GAMES_MERGE_STATE_H

#include "games/merge/tuning.h"
#include "physics/discs.h"
#include "rules/play.h"

#define MERGE_MOST_COLUMNS 30
#define MERGE_MOST_ROWS 20
#define MERGE_MOST_TILES (MERGE_MOST_COLUMNS * MERGE_MOST_ROWS)
/* Spheres and bumpers. A table this full blocks the launcher, so raising it changes old replays. */
#define MERGE_MOST_DISCS 320
#define MERGE_MOST_LISTED 64 /* in a puzzle's queue, or its orders */
#define MERGE_ENDLESS_GOAL 3 /* orders that count as a win for the solver */

enum merge_tile {
    MERGE_TILE_BUMPER = MERGE_TIERS + 1,
    MERGE_TILE_WALL,
    MERGE_TILE_ROUGH,
    MERGE_TILE_END
};

struct tier_list {
    int count;
    uint8_t tiers[MERGE_MOST_LISTED];
};

struct merge_level {
    int columns, rows;
    /* Row after row, `columns` long. */
    uint8_t tiles[MERGE_MOST_TILES]; /* 0, a sphere's tier, or an `enum merge_tile` */
    uint8_t walls[MERGE_MOST_TILES];
    bool has_walls;
    struct vec launcher;
    fixed rail_top, rail_bottom; /* the walls that the launcher slides between */
    fixed line;                  /* the x of the loss line */
    int32_t goal;                /* 0 for endless */
    struct tier_list queue, orders;
};

/* What the rules know of a disc. The discs are in order of age, the oldest first. */
struct sphere {
    uint8_t tier;   /* 0 for a bumper */
    int16_t wait;   /* ticks until it can merge */
    int16_t behind; /* ticks that it has been behind the line */
    int16_t flight; /* ticks left in which a shot that merges is a hit */
    uint8_t links;  /* of the chain that has just made it */
    bool must_hit;  /* it was shot while it had a twin on the table */
    bool banks;     /* it is a shot that has touched no sphere yet */
};

struct merge {
    struct play play;
    struct merge_tuning tuning;
    fixed aim; /* the launcher's y, before it is kept clear of the walls */
    int8_t last_dy;
    bool was_down;               /* the button, in the last tick */
    uint8_t loaded, next, order; /* tiers; the first two are 0 when a puzzle's queue runs out */
    int32_t shots, filled;
    int32_t reload, buffered; /* ticks left of each */
    uint32_t press_tick;      /* of the press that is buffered */
    uint32_t take_back_tick;  /* just before the last shot was asked for */
    int32_t still_ticks;      /* since any sphere had speed */
    bool is_asleep;           /* nothing can move until the next shot */
    bool is_out_of_shots;     /* the cause of a loss, if it was not the line */
    struct rng dispenser; /* apart from the rest, so that what comes next never depends on play */
    /* These are 0 under classic's tuning. */
    fixed angle; /* of the launcher: degrees, clockwise */
    int8_t last_dx;
    bool was_swap_down, owes_star;
    fixed creep;    /* of the line, to the right */
    int32_t streak; /* hits in a row */

    /* What the result tells. None of it is hashed. */
    struct {
        int32_t best_streak, best_chain, best_tier, misses, bonus;
    } tally;

    int count;
    struct disc discs[MERGE_MOST_DISCS];
    struct sphere spheres[MERGE_MOST_DISCS];
};

static inline fixed merge_line(const struct merge *state, const struct merge_level *level)
{
    return level->line + state->creep;
}

static inline struct grid merge_grid(const struct merge_level *level)
{
    return (struct grid){level->has_walls ? level->walls : NULL,
                         level->columns,
                         level->rows,
                         {FIXED_ONE, FIXED_ONE},
                         false};
}

static inline struct vec merge_centre(const struct merge_level *level, int index)
{
    return (struct vec){FIXED(index % level->columns) + FIXED_HALF,
                        FIXED(index / level->columns) + FIXED_HALF};
}

#endif
