/* Q16.16 numbers and the tick. Everything rounds toward zero, so mirror images stay mirror images
 * and damping reaches rest. */
#ifndef RICOTTY_BASE_FIXED_H
#define RICOTTY_BASE_FIXED_H

#include <stdint.h>

#include "base/util.h"

typedef int32_t fixed;

#define FIXED_ONE 65536
#define FIXED_HALF (FIXED_ONE / 2)
#define FIXED(whole) ((fixed)((whole)*FIXED_ONE))
/* Rounded to nearest, as a decimal in a file is, so a limit of 1/10 admits "0.1". Both positive. */
#define FIXED_RATIO(top, bottom) ((fixed)(((int64_t)(top)*FIXED_ONE + (bottom) / 2) / (bottom)))

#define FIXED_TENTHS(count) FIXED_RATIO(count, 10)
#define FIXED_HUNDREDTHS(count) FIXED_RATIO(count, 100)

#define TICKS_PER_SECOND 60

/* The product must fit. */
static inline fixed fixed_mul(fixed a, fixed b)
{
    return (fixed)((int64_t)a * b / FIXED_ONE);
}

/* value * top / bottom with no rounding in between. `bottom` is not 0 and the result must fit. */
static inline fixed fixed_scale(fixed value, int32_t top, int32_t bottom)
{
    return (fixed)((int64_t)value * top / bottom);
}

static inline fixed fixed_div(fixed a, fixed b)
{
    return fixed_scale(a, FIXED_ONE, b);
}

static inline int32_t fixed_floor(fixed value)
{
    return int_floor_div(value, FIXED_ONE);
}

static inline int32_t fixed_round(fixed value)
{
    return fixed_floor(value + FIXED_HALF);
}

/* The nearest place where something of that radius lies between the two; midway if it is too big.
 */
static inline fixed fixed_keep_between(fixed place, fixed radius, fixed low, fixed high)
{
    return high - low <= 2 * radius ? (low + high) / 2
                                    : int_clamp(place, low + radius, high - radius);
}

/* The exact product, in Q32.32. */
static inline int64_t fixed_square(fixed value)
{
    return (int64_t)value * value;
}

/* The root of a Q32.32 number below 2^62, rounded down; 0 for a negative one. */
fixed fixed_root(int64_t square);

static inline int32_t fixed_to_ticks(fixed seconds)
{
    return (int32_t)(((int64_t)seconds * TICKS_PER_SECOND + FIXED_HALF) / FIXED_ONE);
}

/* Rounded up, as a countdown shows them. */
static inline int32_t ticks_to_whole_seconds(int32_t ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* What a rate a second comes to in one tick. */
static inline fixed fixed_per_tick(fixed rate)
{
    return rate / TICKS_PER_SECOND;
}

#endif
