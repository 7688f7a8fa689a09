/* The ideas whose pictures move. Each fills an empty draft. */
#ifndef RICOTTY_GAMES_BRICKS_GENERATE_MOVERS_H
#define RICOTTY_GAMES_BRICKS_GENERATE_MOVERS_H

#include "games/bricks/generate/draft.h"

void draft_invaders(struct draft *draft);
void draft_lanes(struct draft *draft);
void draft_planet(struct draft *draft);
void draft_ship(struct draft *draft);
void draft_boss(struct draft *draft);

#endif
