/* What `sim` says of a state of bricks. ricotty-bricks(6) lists it. */
#ifndef RICOTTY_GAMES_BRICKS_DESCRIBE_H
#define RICOTTY_GAMES_BRICKS_DESCRIBE_H

#include "games/bricks/state.h"
#include "rules/report.h"

void bricks_describe(const void *state, const void *level, struct report *report);

/* Parts of that, for a duel. */
void bricks_describe_paddle(const struct paddle *paddle, struct report *report);
void bricks_describe_powers(const struct bricks *state, struct report *report);
void bricks_describe_bricks(const struct bricks *state, struct report *report);

#endif
