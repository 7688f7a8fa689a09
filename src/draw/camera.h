/* Which part of a level is shown. It depends on the window, so it is no part of any state. */
#ifndef RICOTTY_DRAW_CAMERA_H
#define RICOTTY_DRAW_CAMERA_H

#include "physics/shape.h"

/* A zeroed camera starts centred on its subject. */
struct camera {
    bool is_set;
    struct vec origin; /* the top left corner, in whole tiles */
};

/* Keeps `subject` in a dead zone around the middle of a window of that size in tiles, and the
 * window within `world`. Where the window is the larger, the world is centred in it. */
struct vec camera_follow(struct camera *camera, struct vec subject, struct vec window,
                         struct box world);

#endif
