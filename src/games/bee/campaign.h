/* A game with lives and a score, which the tuning turns on. */
#ifndef RICOTTY_GAMES_BEE_CAMPAIGN_H
#define RICOTTY_GAMES_BEE_CAMPAIGN_H

#include "games/bee/state.h"

void bee_step_campaign(struct bee *bee, const struct bee_level *level, struct input input,
                       struct events *events);

/* The points for speed, if the flower were reached now. */
int32_t bee_time_bonus(const struct bee *bee, const struct bee_level *level);

#endif
