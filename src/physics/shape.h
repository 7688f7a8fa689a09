/* Shapes, and how near they are to each other. Lengths are in any one unit, below 8,192. */
#ifndef RICOTTY_PHYSICS_SHAPE_H
#define RICOTTY_PHYSICS_SHAPE_H

#include <stdbool.h>

#include "base/vec.h"

struct circle {
    struct vec centre;
    fixed radius;
};

/* Every point within `radius` of a segment that reaches `reach` to each side of `centre`. */
struct capsule {
    struct vec centre;
    struct vec axis; /* unit length */
    fixed reach, radius;
};

struct box {
    struct vec min, max;
};

struct overlap {
    fixed depth;       /* positive when the shapes overlap */
    struct vec normal; /* the unit direction that frees the circle */
};

struct vec box_nearest(struct box box, struct vec point);

/* The point of the capsule's segment that is nearest to `point`. */
struct vec capsule_nearest(const struct capsule *capsule, struct vec point);

/* The smallest box that holds the capsule. */
struct box capsule_bounds(const struct capsule *capsule);

/* All zero when the two are apart. */
struct overlap capsule_overlap(const struct capsule *capsule, struct circle circle);

bool capsule_touches_box(const struct capsule *capsule, struct box box);

#endif
