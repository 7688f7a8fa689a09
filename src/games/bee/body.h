/* The bee's size and speed and those of its enemies, with its upgrades. */
#ifndef RICOTTY_GAMES_BEE_BODY_H
#define RICOTTY_GAMES_BEE_BODY_H

#include "games/bee/state.h"

/* In tiles. */
fixed bee_radius(const struct bee *state);

/* In tiles a second, at the real pace. */
fixed bee_top_speed(const struct bee *state);

/* An enemy's rate of the tuning: without the pace, and with it. */
fixed bee_slowed(const struct bee *state, fixed rate);
fixed bee_enemy_rate(const struct bee *state, fixed rate);

/* The time of this flight as enemies feel it, so many ticks from now; scaled as a `fixed`. */
int64_t bee_enemy_seconds(const struct bee *state, int32_t ticks_ahead);

#endif
