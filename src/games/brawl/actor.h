/* What hero and enemies have in common: where they are, whom they reach, and how they walk. */
#ifndef RICOTTY_GAMES_BRAWL_ACTOR_H
#define RICOTTY_GAMES_BRAWL_ACTOR_H

#include "games/brawl/state.h"

/* One who stands this far behind an attacker's middle still counts as in front. */
#define BRAWL_OVERLAP_REACH FIXED(1)

/* The enemy that the hero holds, or NULL. */
struct actor *brawl_held(struct brawl *state);

/* The height of a parabola that is `length` ticks long. */
fixed brawl_arc(fixed top, int32_t ticks, int32_t length);

/* In rows above the ground. */
fixed brawl_height(const struct brawl *state, const struct street *street,
                   const struct actor *actor);

/* Whether it is in the ticks of that move in which a blow lands. */
bool brawl_is_active(const struct actor *actor, const struct fight_move *move);

/* The same for the ticks before those, and after. */
bool brawl_is_winding_up(const struct actor *actor, const struct fight_move *move);
bool brawl_is_spent(const struct actor *actor, const struct fight_move *move);

bool brawl_is_dashing(const struct brawl *state, const struct street *street);
/* Whether it has been launched, and can take another hit before it lands. */
bool brawl_is_juggled(const struct brawl *state, const struct actor *actor);

/* The three parts of a hit: in front and within reach, within the depth, and at a like height. */
bool brawl_reaches(const struct fight *fight, const struct actor *attacker,
                   const struct fight_move *move, const struct actor *target);

bool brawl_can_be_hit(const struct fight *fight, const struct actor *actor);

/* `move` is a row of the cast. */
void brawl_start_move(struct actor *actor, int move);

/* Takes the move's cost from its health, but never the last of that. */
void brawl_pay_cost(struct actor *actor, const struct fight_move *move);

/* Makes it the next that an enemy does, with no rest before it. */
void brawl_queue_move(struct actor *enemy, int move);

/* Walks, by columns and by whole rows, as far as its speed allows in a tick. */
void brawl_walk(const struct fight *fight, struct actor *actor, fixed shift, int dy);

#endif
