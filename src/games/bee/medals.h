/* A level's medals, and what a flight has earned. */
#ifndef RICOTTY_GAMES_BEE_MEDALS_H
#define RICOTTY_GAMES_BEE_MEDALS_H

#include "games/bee/state.h"

#define BEE_POLLEN_MEDAL MEDAL_GOLD /* it and those above it take all the pollen */

/* What a medal takes at this pace and with these upgrades; 0 if the level has no such medal. */
int32_t bee_medal_ticks(const struct bee *state, const struct bee_level *level, enum medal medal);

void bee_sum_up(const void *state, const void *level, struct result *result);

#endif
