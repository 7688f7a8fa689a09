/* Every kind of brick, by its code in a level file. */
#ifndef RICOTTY_GAMES_BRICKS_CATALOGUE_H
#define RICOTTY_GAMES_BRICKS_CATALOGUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One more than the highest code. No draw depends on it, so it may grow. */
#define BRICK_CODES 100
_Static_assert(BRICK_CODES <= UINT8_MAX, "a tile is a byte, and so is a count of codes");

#define BRICK_TWO_HITS 10
#define BRICK_ONE_HIT 20
#define BRICK_BOMB 40
#define BRICK_LIVE_MAGNET 55
#define BRICK_SLEEPING_MAGNET 56
#define BRICK_RAMMED 57
#define BRICK_CORE 60
#define BRICK_TURRET 61
#define BRICK_UNBREAKABLE 90
#define BRICK_GATE 98

enum brick_trait {
    BRICK_BREAKS = 1,      /* when the ball hits it */
    BRICK_REQUIRED = 2,    /* the level is cleared when none of these is left */
    BRICK_PLAIN = 4,       /* it does nothing else, and may hold a letter */
    BRICK_KILLS = 8,       /* a paddle that touches it */
    BRICK_FOR_PADDLE = 16, /* only the paddle breaks it */
    BRICK_HEALS = 32,      /* left alone, it becomes the next code */
};

/* What a hit does besides, and what the kind's `x` and `y` then mean. */
enum brick_effect {
    EFFECT_NONE,
    EFFECT_GRAVITY, /* y: which of the tuning's strengths, from 0 for none */
    EFFECT_RANDOM_GRAVITY,
    EFFECT_MULTIPLIER,  /* x: the factor */
    EFFECT_PADDLE_SIZE, /* x: -1 or 1 */
    EFFECT_BALL_SIZE,   /* x: -1, 0 or 1 */
    EFFECT_SKULL,
    EFFECT_MERKABA,
    EFFECT_BOMB,
    EFFECT_LIFE,
    EFFECT_LEVEL_UP,
    EFFECT_LEVEL_DOWN,
    EFFECT_HOURGLASS,
    EFFECT_QUESTION,
    EFFECT_MAGNET,
    EFFECT_LINE, /* x and y: the way that it clears */
    EFFECT_KEY,
    EFFECT_CORE,
    /* These act on the ball that hit it, so a bomb does not set them off. */
    EFFECT_BALLS, /* x: how many to add, or 0 to keep only that one */
    EFFECT_PUSH,  /* x and y: the direction */
    EFFECT_TELEPORT,
    EFFECT_PHONE,
};

struct brick_kind {
    const char *style;  /* its name in a theme; NULL for a code that is no brick */
    const char *legend; /* for the panel; NULL if it needs none */
    unsigned traits;
    int32_t points; /* for each hit */
    enum brick_effect effect;
    int8_t x, y;
    uint8_t next; /* what a hit turns it into; 0 for nothing */
};

/* Indexed by code. */
extern const struct brick_kind brick_catalogue[BRICK_CODES];

/* Whether it has any of these `enum brick_trait`. */
static inline bool brick_is(uint8_t code, unsigned traits)
{
    return brick_catalogue[code].traits & traits;
}

#endif
