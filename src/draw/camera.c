#include "draw/camera.h"

static fixed follow_axis(fixed origin, bool is_set, fixed subject, fixed window, fixed low,
                         fixed high)
{
    if (window >= high - low)
        return low - (window - (high - low)) / 2 / FIXED_ONE * FIXED_ONE;
    fixed centred = subject - window / 2;
    fixed slack = is_set ? window / 8 : 0;
    fixed wanted = FIXED(fixed_round(int_clamp(origin, centred - slack, centred + slack)));
    /* A tile a frame, so that a turn of the subject swings the view and does not cut it. */
    if (is_set && int_abs(wanted - origin) < window / 3)
        wanted = int_clamp(wanted, origin - FIXED_ONE, origin + FIXED_ONE);
    return int_clamp(wanted, low, high - window);
}

struct vec camera_follow(struct camera *camera, struct vec subject, struct vec window,
                         struct box world)
{
    camera->origin = (struct vec){follow_axis(camera->origin.x, camera->is_set, subject.x, window.x,
                                              world.min.x, world.max.x),
                                  follow_axis(camera->origin.y, camera->is_set, subject.y, window.y,
                                              world.min.y, world.max.y)};
    camera->is_set = true;
    return camera->origin;
}
