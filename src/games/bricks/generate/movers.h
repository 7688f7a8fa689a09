/* The ideas whose pictures move. Each fills an empty draft. */
#ifndef RICOTTY_GAMES_BRICKS_GENERATE_MOVERS_H
#define RICOTTY_GAMES_BRICKS_GENERATE_MOVERS_H

#include "games/bricks/generate/draft.h"

void bricks_draft_invaders(struct bricks_draft *draft);
void bricks_draft_lanes(struct bricks_draft *draft);
void bricks_draft_planet(struct bricks_draft *draft);
void bricks_draft_ship(struct bricks_draft *draft);
void bricks_draft_boss(struct bricks_draft *draft);

#endif
