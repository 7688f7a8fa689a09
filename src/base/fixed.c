#include "base/fixed.h"

static unsigned bit_length(uint64_t value)
{
    unsigned length = 1;
    for (unsigned half = 32; half > 0; half /= 2) {
        unsigned shift = value >> half ? half : 0;
        value >>= shift;
        length += shift;
    }
    return length;
}

fixed fixed_root(int64_t square)
{
    if (square <= 0)
        return 0;
    uint64_t value = (uint64_t)square;
    /* Newton's method falls straight to the floor of the root from any guess above it, and one
     * step from the nearest power of two is such a guess. */
    unsigned half = bit_length(value) / 2;
    uint64_t root = ((UINT64_C(1) << half) + (value >> half)) / 2;
    while (root * root > value)
        root = (root + value / root) / 2;
    return (fixed)root;
}
