/* How a move, a stun or a fall plays out, for hero and enemies alike. */
#ifndef RICOTTY_GAMES_BRAWL_MOVES_H
#define RICOTTY_GAMES_BRAWL_MOVES_H

#include "games/brawl/state.h"

/* One tick of whatever the actor is in the middle of. */
void brawl_carry_on(const struct fight *fight, struct actor *actor);

#endif
