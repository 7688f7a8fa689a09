#include "physics/sweep.h"

#include <assert.h>

/* Faces run this far past their ends, so that rounding leaves no crack at a seam. */
#define SEAM_OVERLAP 16

static bool meet(struct sweep *sweep, int64_t distance, struct vec normal)
{
    assert(distance >= 0 && !vec_is_zero(normal));
    bool is_first = vec_is_zero(sweep->normal);
    if (distance > sweep->distance || (distance == sweep->distance && !is_first))
        return false;
    sweep->distance = (fixed)distance;
    sweep->normal = normal;
    return true;
}

bool sweep_circle(struct sweep *sweep, struct circle other)
{
    struct vec toward = vec_sub(other.centre, sweep->circle.centre);
    fixed radii = other.radius + sweep->circle.radius;
    fixed ahead = vec_dot(toward, sweep->direction);
    fixed aside = vec_dot(toward, vec_perpendicular(sweep->direction));
    if (ahead <= 0 || ahead - radii > sweep->distance || int_abs(aside) >= radii)
        return false;
    fixed distance = int_max(0, ahead - fixed_root(fixed_square(radii) - fixed_square(aside)));
    struct vec normal = vec_unit(vec_sub(vec_scale(sweep->direction, distance), toward));
    return vec_dot(normal, sweep->direction) < 0 && meet(sweep, distance, normal);
}

/* A flat face that lies `offset` from `centre` along `normal` and reaches `reach` to each side. */
static bool sweep_face(struct sweep *sweep, struct vec centre, struct vec normal, fixed offset,
                       fixed reach)
{
    fixed closing = -vec_dot(sweep->direction, normal);
    struct vec start = vec_sub(sweep->circle.centre, centre);
    fixed height = vec_dot(start, normal);
    if (closing <= 0 || height < 0)
        return false;
    fixed gap = int_max(0, height - offset - sweep->circle.radius);
    int64_t distance = (int64_t)gap * FIXED_ONE / closing;
    if (distance > sweep->distance)
        return false;
    struct vec contact = vec_along(start, sweep->direction, (fixed)distance);
    return int_abs(vec_dot(contact, vec_perpendicular(normal))) <= reach + SEAM_OVERLAP &&
           meet(sweep, distance, normal);
}

bool sweep_capsule(struct sweep *sweep, const struct capsule *capsule)
{
    fixed range = sweep->distance + sweep->circle.radius + capsule->reach + capsule->radius;
    if (!vec_is_within(sweep->circle.centre, capsule->centre, range + SEAM_OVERLAP))
        return false;
    bool is_met = false;
    for (int side = -1; side <= 1; side += 2) {
        struct vec normal = vec_scale(vec_perpendicular(capsule->axis), FIXED(side));
        is_met |= sweep_face(sweep, capsule->centre, normal, capsule->radius, capsule->reach);
    }
    for (int side = -1; side <= 1; side += 2) {
        struct vec end = vec_along(capsule->centre, capsule->axis, side * capsule->reach);
        is_met |= sweep_circle(sweep, (struct circle){end, capsule->radius});
    }
    return is_met;
}

bool sweep_box(struct sweep *sweep, struct box box, unsigned open_faces)
{
    struct vec half = {(box.max.x - box.min.x) / 2, (box.max.y - box.min.y) / 2};
    struct vec centre = vec_add(box.min, half);
    bool is_met = false;
    for (int side = -1; side <= 1; side += 2) {
        if (open_faces & (side < 0 ? FACE_LEFT : FACE_RIGHT))
            is_met |= sweep_face(sweep, centre, (struct vec){FIXED(side), 0}, half.x, half.y);
        if (open_faces & (side < 0 ? FACE_TOP : FACE_BOTTOM))
            is_met |= sweep_face(sweep, centre, (struct vec){0, FIXED(side)}, half.y, half.x);
    }
    for (unsigned corner = 0; corner < 4; corner++) {
        bool is_right = corner & 1;
        bool is_bottom = corner & 2;
        unsigned faces = (is_right ? FACE_RIGHT : FACE_LEFT) | (is_bottom ? FACE_BOTTOM : FACE_TOP);
        struct vec point = {is_right ? box.max.x : box.min.x, is_bottom ? box.max.y : box.min.y};
        if ((open_faces & faces) == faces)
            is_met |= sweep_circle(sweep, (struct circle){point, 0});
    }
    return is_met;
}
