#include "games/bricks/catalogue.h"

#define ORDINARY (BRICK_BREAKS | BRICK_REQUIRED)
#define PLAIN (ORDINARY | BRICK_PLAIN)

const struct brick_kind brick_catalogue[BRICK_CODES] = {
    [10] = {"brick_10", NULL, PLAIN, 50, .next = 20},
    [11] = {"brick_11", NULL, PLAIN, 50, .next = 10},
    [12] = {"brick_12", NULL, PLAIN, 50, .next = 11},
    [13] = {"brick_13", NULL, PLAIN, 50, .next = 12},
    [20] = {"brick_20", NULL, PLAIN, 25},
    [90] = {"brick_90", "unbreakable", 0, 0},
};
