/* Beams that pulse or turn, and the queen's. They follow from the time alone. */
#ifndef RICOTTY_GAMES_BEE_BEAMS_H
#define RICOTTY_GAMES_BEE_BEAMS_H

#include "games/bee/state.h"

enum glow { GLOW_DARK, GLOW_WARNING, GLOW_BURNING };

/* A beam at one moment. */
struct ray {
    struct vec origin, direction;
    fixed reach; /* if no wall is nearer */
    fixed turn;  /* degrees a second at the real pace, clockwise */
    enum glow glow;
    int32_t ticks; /* until it starts or stops burning; 0 if it will not */
};

int bee_count_rays(const struct bee *state, const struct bee_level *level);
/* As it will be in so many ticks, with the walls and the queen's phase as they are now. */
struct ray bee_ray(const struct bee *state, const struct bee_level *level, int index,
                   int32_t ticks_ahead);
/* To its reach or the first thing that is solid. */
fixed bee_ray_length(const struct bee *state, const struct bee_level *level, const struct ray *ray);

/* Whether it could ever come within that distance of a place. */
bool bee_may_reach(const struct bee *state, const struct bee_level *level, int index,
                   struct circle around);
bool bee_ray_burns(const struct bee *state, const struct bee_level *level, const struct ray *ray,
                   struct circle body);
/* Whether any beam or bolt touches the bee now. */
bool bee_touches_beam(const struct bee *state, const struct bee_level *level);

#endif
