#include "base/angle.h"

#define Q30 (INT64_C(1) << 30)
#define PI_Q30 INT64_C(3373259426)

/* The Taylor series to its sixth term, by Horner's rule, for 0 to 90 degrees. */
static fixed quarter_sin(fixed degrees)
{
    int64_t x = degrees * PI_Q30 / FIXED(180);
    int64_t x_squared = x * x / Q30;
    int64_t sum = Q30;
    for (int64_t power = 11; power > 1; power -= 2)
        sum = Q30 - sum * x_squared / Q30 / (power * (power - 1));
    int64_t step = Q30 / FIXED_ONE;
    return (fixed)((sum * x / Q30 + step / 2) / step);
}

fixed angle_sin(fixed degrees)
{
    fixed turn = int_wrap(degrees, FIXED(360));
    fixed half = turn % FIXED(180);
    fixed sine = quarter_sin(int_min(half, FIXED(180) - half));
    return turn < FIXED(180) ? sine : -sine;
}

fixed angle_cos(fixed degrees)
{
    return angle_sin(degrees % FIXED(360) + FIXED(90));
}

struct vec angle_direction(fixed degrees)
{
    return (struct vec){angle_cos(degrees), angle_sin(degrees)};
}

struct vec angle_rotate(struct vec v, fixed degrees)
{
    struct vec turn = angle_direction(degrees);
    return vec_add(vec_scale(v, turn.x), vec_scale(vec_perpendicular(v), turn.y));
}
