/* What `sim` says of a state of bee. ricotty-bee(6) lists it. */
#ifndef RICOTTY_GAMES_BEE_DESCRIBE_H
#define RICOTTY_GAMES_BEE_DESCRIBE_H

#include "games/bee/state.h"

void bee_describe(const void *state, const void *level, struct report *report);
/* Only the bee and the other objects. */
void bee_describe_objects(const struct bee *bee, const struct bee_level *level,
                          struct report *report);

#endif
