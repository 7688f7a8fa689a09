/* A seeded generator (SplitMix64) that gives the same numbers on every machine. Any value of
 * `state` is a good seed. Recordings depend on its sequence, so it can never change.
 *
 * Never draw twice in one expression: C leaves the order of the draws to the compiler. */
#ifndef RICOTTY_BASE_RNG_H
#define RICOTTY_BASE_RNG_H

#include <stdint.h>

struct rng {
    uint64_t state;
};

uint64_t rng_next(struct rng *rng);

/* A number from `low` to `high`, both included; `low` if `high` is below it. */
int32_t rng_between(struct rng *rng, int32_t low, int32_t high);

#endif
