/* Where a moving circle first meets a shape. The whole path is tested, so no speed tunnels.
 *
 * Each function shortens the sweep to the contact and returns true if the shape is met before
 * anything met so far: offer every candidate, then read the result. A circle that already overlaps
 * a shape meets it at distance 0 if it is moving further in, and is let go otherwise. */
#ifndef RICOTTY_PHYSICS_SWEEP_H
#define RICOTTY_PHYSICS_SWEEP_H

#include "physics/shape.h"

struct sweep {
    struct circle circle; /* where it starts */
    struct vec direction; /* unit length */
    fixed distance;       /* how far it gets */
    struct vec normal;    /* of the surface met, toward the circle; zero if none was */
};

enum face { FACE_LEFT = 1, FACE_RIGHT = 2, FACE_TOP = 4, FACE_BOTTOM = 8 };

bool sweep_circle(struct sweep *sweep, struct circle other);
bool sweep_capsule(struct sweep *sweep, const struct capsule *capsule);

/* `open_faces` is a set of `enum face`. A face that abuts another box is left out, and its corners
 * with it, so that a row of boxes is as smooth as one. */
bool sweep_box(struct sweep *sweep, struct box box, unsigned open_faces);

/* Where the circle's centre ends up. */
static inline struct vec sweep_end(const struct sweep *sweep)
{
    return vec_along(sweep->circle.centre, sweep->direction, sweep->distance);
}

#endif
