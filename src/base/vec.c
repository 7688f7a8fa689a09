#include "base/vec.h"

struct vec vec_with_length(struct vec v, fixed length)
{
    if (vec_is_zero(v))
        return v;
    /* The length of a very short vector has too few digits to divide by. */
    while (int_abs(v.x) < FIXED_HALF && int_abs(v.y) < FIXED_HALF)
        v = (struct vec){v.x * 256, v.y * 256};
    fixed old = vec_length(v);
    return (struct vec){fixed_scale(v.x, length, old), fixed_scale(v.y, length, old)};
}

struct vec vec_limit(struct vec v, fixed limit)
{
    return vec_length_squared(v) > fixed_square(limit) ? vec_with_length(v, limit) : v;
}
