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

/* The same for one of the street's own, which nobody blocks and which always floors. */
void brawl_smash(const struct fight *fight, struct actor *target, int move_index, int way);

/* Stops it for a moment, as a light blow does. */
void brawl_stagger(struct actor *actor);

/* Whether a blow from the front would now do only a share of its damage, and not stop it. */
bool brawl_is_braced(const struct street *street, const struct actor *enemy);

#endif
