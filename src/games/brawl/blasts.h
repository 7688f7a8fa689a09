/* What comes down on a place after a warning: bombs, and the hazards that have a move. */
#ifndef RICOTTY_GAMES_BRAWL_BLASTS_H
#define RICOTTY_GAMES_BRAWL_BLASTS_H

#include "games/brawl/state.h"

/* Starts the move at that place, if there is room. */
void brawl_add_blast(struct brawl *state, int move, fixed x, int row);

/* One tick of them all, and of the hazards that set them off. */
void brawl_run_blasts(const struct fight *fight);

#endif
