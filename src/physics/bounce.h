/* What a contact does to a ball's motion, and how motion dies away. */
#ifndef RICOTTY_PHYSICS_BOUNCE_H
#define RICOTTY_PHYSICS_BOUNCE_H

#include "base/vec.h"

struct material {
    fixed restitution; /* the share of the closing speed that comes back */
    fixed friction;    /* the most sideways impulse for each unit of impulse into the surface */
};

struct motion {
    struct vec velocity; /* units a second */
    fixed spin;          /* the speed of the rim, clockwise, in units a second */
};

/* The material of a contact: each figure is the product of the two. */
struct material material_between(struct material a, struct material b);

/* Bounces a solid ball off a surface that stands still. `normal` is a
 * unit vector toward the ball. A ball that is already leaving is left alone. */
struct motion bounce_off(struct motion ball, struct vec normal, struct material contact);

/* One tick of damping at `rate` a second. A positive rate brings any value to exactly 0. */
fixed damp(fixed value, fixed rate);

static inline struct vec damp_vec(struct vec value, fixed rate)
{
    return (struct vec){damp(value.x, rate), damp(value.y, rate)};
}

#endif
