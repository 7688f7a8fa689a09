/* A level that is being laid out as a row of bays, from left to right. Shapes go by the bay in
 * hand: x counts from its middle column, and y from the middle row. A bay may be turned upside
 * down, so one drawing serves for both halves of a slalom. */
#ifndef RICOTTY_GAMES_BEE_GENERATE_SITE_H
#define RICOTTY_GAMES_BEE_GENERATE_SITE_H

#include "physics/grid.h"
#include "rules/blueprint.h"
#include "rules/generator.h"

#define SITE_EDGE 9 /* the y of the first and last rows, without its sign */
#define SITE_ROWS (2 * SITE_EDGE + 1)
#define SITE_MOST_STOPS 16

enum rock_shape { ROCK_DIAMOND, ROCK_ROUND, ROCK_SQUARE, ROCK_SHAPES };

struct site {
    struct blueprint blueprint;
    struct rng rng;
    int32_t difficulty; /* as a recipe's, and past 100 late in an endless game */
    /* The same in every bay. */
    enum rock_shape shape;
    int half;       /* a bay reaches so far to each side of its middle */
    int first_side; /* that of the first bay */
    /* Of the bay in hand. */
    int bay, middle;
    int side; /* 1, or -1 if it is upside down */
    bool has_pollen;
    /* The start, all that is to be taken, and the goal, in the order of a flight for gold. */
    int stop_count;
    struct tile stops[SITE_MOST_STOPS];
};

void site_put(struct site *site, int x, int y, const char *tile);
/* Both corners are included. */
void site_box(struct site *site, int left, int top, int right, int bottom, const char *tile);
void site_rock(struct site *site, int x, int y, int radius, const char *tile);
/* A tapering spur from the edge that has the sign of `edge`, as far as the row `tip`. */
void site_spur(struct site *site, int x, int edge, int tip, const char *tile);
/* A low mound on each edge. */
void site_banks(struct site *site, int x, const char *tile);
/* Wind on the empty tiles of a box, which blows along one axis; that is turned with the bay. */
void site_wind(struct site *site, int left, int top, int right, int bottom, int dx, int dy);

/* There, or on an empty tile just above or below, so that no two bays play quite alike. */
void site_launcher(struct site *site, int x, int y);

/* Puts the tile, and makes it the next stop. */
void site_stop(struct site *site, int x, int y, const char *tile);
/* Likewise, but only in a bay that has pollen. */
void site_pollen(struct site *site, int x, int y);

/* A figure that is `easy` at difficulty 0 and `hard` at 100, and stays there. */
int site_grade(const struct site *site, int easy, int hard);
/* A row of tuning, whose value is in hundredths. */
void site_tune(struct site *site, const char *key, int hundredths);

#endif
