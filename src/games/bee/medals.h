/* Par times, and what is said of a flight that has ended. */
#ifndef RICOTTY_GAMES_BEE_MEDALS_H
#define RICOTTY_GAMES_BEE_MEDALS_H

#include "games/bee/state.h"
#include "rules/result.h"

/* The level's par at this pace, times `factor`. */
uint32_t bee_par_ticks(const struct bee *state, const struct bee_level *level, fixed factor);

void bee_sum_up(const void *state, const void *level, struct result *result);

#endif
