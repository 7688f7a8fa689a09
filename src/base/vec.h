/* Vectors of fixed-point numbers. x grows rightward and y downward, as on the screen. */
#ifndef RICOTTY_BASE_VEC_H
#define RICOTTY_BASE_VEC_H

#include <stdbool.h>

#include "base/fixed.h"

struct vec {
    fixed x, y;
};

static inline struct vec vec_add(struct vec a, struct vec b)
{
    return (struct vec){a.x + b.x, a.y + b.y};
}

static inline struct vec vec_sub(struct vec a, struct vec b)
{
    return (struct vec){a.x - b.x, a.y - b.y};
}

static inline struct vec vec_negate(struct vec v)
{
    return (struct vec){-v.x, -v.y};
}

static inline struct vec vec_scale(struct vec v, fixed factor)
{
    return (struct vec){fixed_mul(v.x, factor), fixed_mul(v.y, factor)};
}

/* from + direction * distance */
static inline struct vec vec_along(struct vec from, struct vec direction, fixed distance)
{
    return vec_add(from, vec_scale(direction, distance));
}

static inline struct vec vec_per_tick(struct vec rate)
{
    return (struct vec){fixed_per_tick(rate.x), fixed_per_tick(rate.y)};
}

/* The rate of what moves so far in one tick. */
static inline struct vec vec_per_second(struct vec shift)
{
    return (struct vec){shift.x * TICKS_PER_SECOND, shift.y * TICKS_PER_SECOND};
}

/* A quarter turn clockwise on the screen. */
static inline struct vec vec_perpendicular(struct vec v)
{
    return (struct vec){-v.y, v.x};
}

static inline bool vec_is_zero(struct vec v)
{
    return v.x == 0 && v.y == 0;
}

/* The result must fit, as it does when one of the two has unit length. */
static inline fixed vec_dot(struct vec a, struct vec b)
{
    return (fixed)(((int64_t)a.x * b.x + (int64_t)a.y * b.y) / FIXED_ONE);
}

/* In Q32.32: as a `fixed` it would overflow past 181 units. */
static inline int64_t vec_length_squared(struct vec v)
{
    return fixed_square(v.x) + fixed_square(v.y);
}

static inline fixed vec_length(struct vec v)
{
    return fixed_root(vec_length_squared(v));
}

static inline bool vec_is_within(struct vec a, struct vec b, fixed distance)
{
    return vec_length_squared(vec_sub(a, b)) < fixed_square(distance);
}

/* The same direction at another length. The zero vector stays zero. */
struct vec vec_with_length(struct vec v, fixed length);

static inline struct vec vec_unit(struct vec v)
{
    return vec_with_length(v, FIXED_ONE);
}

/* `v`, shortened if it is longer than `limit`. */
struct vec vec_limit(struct vec v, fixed limit);

#endif
