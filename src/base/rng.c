#include "base/rng.h"

uint64_t rng_next(struct rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

int32_t rng_between(struct rng *rng, int32_t low, int32_t high)
{
    uint64_t span = high > low ? (uint64_t)((int64_t)high - low) + 1 : 1;
    return (int32_t)(low + (int64_t)(rng_next(rng) % span));
}

void rng_shuffle(struct rng *rng, int32_t *values, int32_t count)
{
    for (int32_t last = count - 1; last > 0; last--) {
        int32_t other = rng_between(rng, 0, last);
        int32_t value = values[other];
        values[other] = values[last];
        values[last] = value;
    }
}
