#include "physics/shape.h"

struct vec box_nearest(struct box box, struct vec point)
{
    return (struct vec){int_clamp(point.x, box.min.x, box.max.x),
                        int_clamp(point.y, box.min.y, box.max.y)};
}

struct vec capsule_nearest(const struct capsule *capsule, struct vec point)
{
    fixed along = vec_dot(vec_sub(point, capsule->centre), capsule->axis);
    return vec_along(capsule->centre, capsule->axis,
                     int_clamp(along, -capsule->reach, capsule->reach));
}

static struct box segment_bounds(const struct capsule *capsule, fixed margin)
{
    struct vec arm = vec_scale(capsule->axis, capsule->reach);
    struct vec half = {int_abs(arm.x) + margin, int_abs(arm.y) + margin};
    return (struct box){vec_sub(capsule->centre, half), vec_add(capsule->centre, half)};
}

struct box capsule_bounds(const struct capsule *capsule)
{
    return segment_bounds(capsule, capsule->radius);
}

struct overlap capsule_overlap(const struct capsule *capsule, struct circle circle)
{
    struct vec nearest = capsule_nearest(capsule, circle.centre);
    fixed radii = capsule->radius + circle.radius;
    if (!vec_is_within(nearest, circle.centre, radii))
        return (struct overlap){0};
    struct vec away = vec_sub(circle.centre, nearest);
    struct vec upper_face = vec_negate(vec_perpendicular(capsule->axis));
    return (struct overlap){radii - vec_length(away),
                            vec_is_zero(away) ? upper_face : vec_unit(away)};
}

bool capsule_touches_box(const struct capsule *capsule, struct box box)
{
    const struct vec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    struct vec across = vec_perpendicular(capsule->axis);
    size_t corners_on_one_side = 0;
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        if (vec_is_within(corners[i], capsule_nearest(capsule, corners[i]), capsule->radius))
            return true;
        corners_on_one_side += vec_dot(vec_sub(corners[i], capsule->centre), across) > 0;
    }
    for (int side = -1; side <= 1; side += 2) {
        struct vec end = vec_along(capsule->centre, capsule->axis, side * capsule->reach);
        if (vec_is_within(end, box_nearest(box, end), capsule->radius))
            return true;
    }
    /* No corner or end is near, but the segment may still run right through. */
    struct box span = segment_bounds(capsule, 0);
    return corners_on_one_side % COUNT_OF(corners) != 0 && span.min.x < box.max.x &&
           span.max.x > box.min.x && span.min.y < box.max.y && span.max.y > box.min.y;
}
