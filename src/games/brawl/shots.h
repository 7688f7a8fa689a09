/* What flies along the street. */
#ifndef RICOTTY_GAMES_BRAWL_SHOTS_H
#define RICOTTY_GAMES_BRAWL_SHOTS_H

#include "games/brawl/state.h"

/* Throws something that lands as `move`, at `speed` columns a second, if there is room. */
void brawl_throw_shot(const struct fight *fight, const struct actor *thrower, int move,
                      int32_t speed);

/* In columns from its middle. */
int32_t brawl_shot_reach(const struct fight_move *move);

/* One tick of them all. */
void brawl_move_shots(const struct fight *fight);

#endif
