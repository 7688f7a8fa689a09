/* Missiles in the air: how they pursue the bee, and what they burst on. */
#ifndef RICOTTY_GAMES_BEE_MISSILES_H
#define RICOTTY_GAMES_BEE_MISSILES_H

#include "games/bee/state.h"

/* Does nothing if the air is full. */
void bee_launch(struct bee *state, struct missile missile, struct events *events);
/* So many, fanned out about the way to the bee. */
void bee_launch_salvo(struct bee *state, struct vec from, int count, struct events *events);

/* In tiles a second at the real pace, without the wind. */
struct vec bee_missile_velocity(const struct bee *state, const struct missile *missile);
fixed bee_missile_radius(const struct bee *state, const struct missile *missile);
/* Whether it has flown long enough to harm launchers and the queen. It can always harm the bee. */
bool bee_is_armed(const struct bee *state, const struct missile *missile);

#define RADIANS_A_DEGREE FIXED_RATIO(1000, 57296)

/* A heading of unit length, turned toward `aim` by at most so many radians, and never over 0.7. */
struct vec bee_turn_toward(struct vec heading, struct vec aim, fixed radians);

/* One tick. Says whether one has hit the bee. */
bool bee_move_missiles(struct bee *state, const struct bee_level *level, struct events *events);
void bee_destroy_missiles(struct bee *state, struct events *events);

#endif
