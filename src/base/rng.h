/* A seeded generator (SplitMix64) that gives the same numbers on every machine. Any value of
 * `state` is a good seed. Recordings depend on its sequence, so it can never change.
 *
 * Never draw twice in one expression: C leaves the order of the draws to the compiler. */
#ifndef RICOTTY_BASE_RNG_H
#define RICOTTY_BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

#include "base/util.h"

struct rng {
    uint64_t state;
};

uint64_t rng_next(struct rng *rng);

/* A number from `low` to `high`, both included; `low` if `high` is below it. */
int32_t rng_between(struct rng *rng, int32_t low, int32_t high);

/* True that many times in a hundred. */
static inline bool rng_chance(struct rng *rng, int32_t percent)
{
    return rng_between(rng, 0, 99) < percent;
}

/* The index of one member of an array; and the member itself. */
#define RNG_INDEX(rng, array) rng_between(rng, 0, (int32_t)COUNT_OF(array) - 1)
#define RNG_PICK(rng, array) ((array)[RNG_INDEX(rng, array)])

void rng_shuffle(struct rng *rng, int32_t *values, int32_t count);

#endif
