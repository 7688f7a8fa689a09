/* How a course's tuning, the clock and the score shape each side of a duel. */
#ifndef RICOTTY_GAMES_BRICKS_DUO_TUNING_H
#define RICOTTY_GAMES_BRICKS_DUO_TUNING_H

#include "games/bricks/duo/state.h"

/* Gives both sides the course's tuning, less what does not suit a duel. */
void bricks_duel_tune(struct bricks_duel *duel);

/* Sets the balls' pace and the paddles' widths for this tick. */
void bricks_duel_press(struct bricks_duel *duel);

#endif
