#include "physics/bounce.h"

#include <assert.h>

/* A ball leaves a surface at least this fast, so rounding cannot make it meet it again at once. */
#define LEAST_PARTING_SPEED (FIXED_ONE / 128)

struct material material_between(struct material a, struct material b)
{
    return (struct material){fixed_mul(a.restitution, b.restitution),
                             fixed_mul(a.friction, b.friction)};
}

struct motion bounce_off(struct motion ball, struct vec normal, struct material contact)
{
    assert(contact.restitution >= 0 && contact.friction >= 0);
    fixed closing = -vec_dot(ball.velocity, normal);
    if (closing < -LEAST_PARTING_SPEED)
        return ball;
    fixed push = closing + int_max(fixed_mul(closing, contact.restitution), LEAST_PARTING_SPEED);

    /* A disc's rim stops slipping once a third of the slip has gone into its travel, since the
     * same impulse changes its spin twice as much. */
    struct vec tangent = vec_perpendicular(normal);
    fixed slip = vec_dot(ball.velocity, tangent) - ball.spin;
    fixed most_grip = fixed_mul(push, contact.friction);
    fixed grip = int_clamp(slip / 3, -most_grip, most_grip);

    ball.velocity = vec_along(vec_along(ball.velocity, normal, push), tangent, -grip);
    ball.spin += 2 * grip;
    return ball;
}

fixed damp(fixed value, fixed rate)
{
    assert(rate >= 0);
    return rate ? fixed_scale(value, FIXED(TICKS_PER_SECOND), FIXED(TICKS_PER_SECOND) + rate)
                : value;
}
