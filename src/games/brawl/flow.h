/* The order of a tick, and how lives are lost and streets won: the hooks of `struct game`. */
#ifndef RICOTTY_GAMES_BRAWL_FLOW_H
#define RICOTTY_GAMES_BRAWL_FLOW_H

#include "games/brawl/footing.h"

void brawl_start(void *state, const void *level);
void brawl_step(void *state, const void *level, struct input input, struct events *events);
void brawl_command(void *state, const void *level, enum command command, struct events *events);

/* The parts of a tick, in their order, for a game with another number of heroes: the hazards'
 * clock; once all have moved, shots, blasts and the floor; and the combo and the signs. */
void brawl_wind_clock(const struct fight *fight);
void brawl_run_street(const struct fight *fight, const struct footing *before);
void brawl_wind_down(const struct fight *fight);

/* Takes away those who are beaten. Returns whether that has won the street. */
bool brawl_clear_beaten(const struct fight *fight);
/* To whatever hit the hero last. Returns whether any is left. */
bool brawl_lose_life(const struct fight *fight);
/* The hero is back on the spot, safe for a moment, and whoever stands near is floored. */
void brawl_revive(const struct fight *fight);

#endif
