/* Where the ball will come down, found by playing a copy of the game ahead. */
#ifndef RICOTTY_GAMES_BRICKS_FORECAST_H
#define RICOTTY_GAMES_BRICKS_FORECAST_H

#include "games/bricks/state.h"

struct landing {
    bool is_known;
    fixed x;
    int32_t ticks;
};

/* Where and when a ball next comes down to the top of the paddle, if that keeps out of its way. */
struct landing bricks_forecast_landing(const struct bricks *state,
                                       const struct bricks_level *level);

#endif
