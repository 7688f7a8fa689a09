/* Missiles, which pursue the bee, and the bolts of lasers, which all follow from one distance. */
#ifndef RICOTTY_GAMES_BEE_SHOTS_H
#define RICOTTY_GAMES_BEE_SHOTS_H

#include "games/bee/state.h"

/* A laser's bolts in the air: their centres lie `spacing` apart, from `nearest` to `furthest`. */
struct bolts {
    int count;
    fixed nearest, furthest, spacing;
};

/* In tiles a second, at the real pace. */
fixed bee_bolt_speed(const struct bee *state);

/* Likewise. */
struct vec bee_missile_velocity(const struct bee *state, struct vec missile);

/* Clears the air, and starts every spawner afresh. */
void bee_reset_shots(struct bee *state);

struct bolts bee_bolts(const struct bee *state, const struct laser *laser);
bool bee_touches_beam(const struct bee *state, const struct bee_level *level);

/* Moves and fires all shots, and says whether a missile has hit. */
bool bee_move_shots(struct bee *state, const struct bee_level *level, struct events *events);

#endif
