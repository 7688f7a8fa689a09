/* How a course's tuning, the clock and the score shape each side of a duel. */
#ifndef RICOTTY_GAMES_BRICKS_DUO_TUNING_H
#define RICOTTY_GAMES_BRICKS_DUO_TUNING_H

#include "games/bricks/duo/state.h"

/* Gives both sides the course's tuning, less what does not suit a duel. */
void bricks_duel_tune(struct bricks_duel *duel);

/* Sets the balls' pace and the paddles' widths for this tick. */
void bricks_duel_press(struct bricks_duel *duel);

/* Of two balls that came at once, one would score whatever the player did. So a ball that comes
 * down the apron behind another crawls, with this in place of its side's `rally`. */
#define DUEL_QUEUE_RALLY FIXED(-65)
bool bricks_duel_is_queued(const struct bricks *side, const struct ball *ball);

#endif
