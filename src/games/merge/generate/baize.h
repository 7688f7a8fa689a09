/* A table that is being laid out. Its places count `back` from the far end and `out` from the
 * middle row, so one design suits tables of several sizes. */
#ifndef RICOTTY_GAMES_MERGE_GENERATE_BAIZE_H
#define RICOTTY_GAMES_MERGE_GENERATE_BAIZE_H

#include "base/rng.h"
#include "rules/blueprint.h"

#define BAIZE_WALL "#"
#define BAIZE_BUMPER "O"
#define BAIZE_ROUGH "~"

struct berth {
    int back, out;
};

#define AT(back, out) ((struct berth){back, out})

struct baize {
    struct blueprint blueprint;
    struct rng rng;
    int side;       /* the `out` of the outermost row */
    int down;       /* 1 or -1: which way `out` runs, so that a lopsided design has two hands */
    int32_t matter; /* of the spheres on it */
};

/* How many spheres of tier 1 it takes to make one of that tier. */
static inline int32_t baize_matter_of(int tier)
{
    return 1 << (tier - 1);
}

/* With its launcher and line. `rows` is odd. */
struct baize baize_open(struct rng rng, int columns, int rows);

static inline int baize_roll(struct baize *baize, int low, int high)
{
    return rng_between(&baize->rng, low, high);
}

/* Fills the tiles from one corner to the other. `from` is the nearer to the far end. */
void baize_fill(struct baize *baize, struct berth from, struct berth to, const char *tile);
void baize_sphere(struct baize *baize, struct berth berth, int tier);

/* These also draw the mirror image, across the middle row. */
void baize_fill_both(struct baize *baize, struct berth from, struct berth to, const char *tile);
void baize_put_both(struct baize *baize, struct berth berth, const char *tile);
void baize_twins(struct baize *baize, struct berth berth, int tier);
void baize_diamonds(struct baize *baize, struct berth centre, int radius, const char *tile);

#endif
