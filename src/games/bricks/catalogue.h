/* Every kind of brick, by its code in a level file. */
#ifndef RICOTTY_GAMES_BRICKS_CATALOGUE_H
#define RICOTTY_GAMES_BRICKS_CATALOGUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BRICK_CODES 100

enum brick_trait {
    BRICK_BREAKS = 1,   /* when the ball hits it */
    BRICK_REQUIRED = 2, /* the level is cleared when none of these is left */
    BRICK_PLAIN = 4,    /* it does nothing else, and may hold a letter */
};

struct brick_kind {
    const char *style;  /* its name in a theme; NULL for a code that is no brick */
    const char *legend; /* for the panel; NULL if it needs none */
    unsigned traits;
    int32_t points; /* for each hit */
    uint8_t next;   /* what a hit turns it into; 0 for nothing */
};

/* Indexed by code. */
extern const struct brick_kind brick_catalogue[BRICK_CODES];

static inline bool brick_is(uint8_t code, enum brick_trait trait)
{
    return brick_catalogue[code].traits & trait;
}

#endif
