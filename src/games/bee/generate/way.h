/* How long a site is to fly, from which its medals follow. */
#ifndef RICOTTY_GAMES_BEE_GENERATE_WAY_H
#define RICOTTY_GAMES_BEE_GENERATE_WAY_H

#include "games/bee/generate/site.h"

#define WAY_UNITS_A_TILE 10

/* From stop to stop, round walls and thorns, and through doors and weak walls. */
int32_t site_measure_way(const struct site *site);

#endif
