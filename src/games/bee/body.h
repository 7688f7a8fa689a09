/* The bee's size and speed with its upgrades, and what it touches. */
#ifndef RICOTTY_GAMES_BEE_BODY_H
#define RICOTTY_GAMES_BEE_BODY_H

#include "games/bee/state.h"

/* In tiles. */
fixed bee_radius(const struct bee *state);

/* In tiles a second, at the real pace. */
fixed bee_top_speed(const struct bee *state);

/* Whether the circle overlaps any tile of that kind. */
bool bee_touches(const struct bee_level *level, struct circle body, enum bee_tile kind);

#endif
