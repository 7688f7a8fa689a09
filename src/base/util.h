/* Small helpers that every layer uses. */
#ifndef RICOTTY_BASE_UTIL_H
#define RICOTTY_BASE_UTIL_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_min(int_max(value, low), high);
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* The quotient rounded down, also below zero. `divisor` is positive. */
static inline int32_t int_floor_div(int32_t value, int32_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* `value` brought into 0..count-1, as on a clock face; 0 if there is no count. */
static inline int32_t int_wrap(int32_t value, int32_t count)
{
    return count > 0 ? (value % count + count) % count : 0;
}

#endif
