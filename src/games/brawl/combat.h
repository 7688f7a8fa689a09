/* What a blow does to whoever takes it. `way` is its direction: -1 or 1. */
#ifndef RICOTTY_GAMES_BRAWL_COMBAT_H
#define RICOTTY_GAMES_BRAWL_COMBAT_H

#include "games/brawl/state.h"

/* Knocks it down. The hero drops any weapon. */
void brawl_floor(const struct fight *fight, struct actor *actor, int way);

/* Health stops at 0. An enemy's loss is scored. */
void brawl_take_damage(const struct fight *fight, struct actor *target, int32_t damage);

/* Lands a move of the cast. Returns false if it was blocked. */
bool brawl_strike(const struct fight *fight, struct actor *target, int move_index, int way);

#endif
