/* The ideas that are worked out from geometry. Each fills an empty draft. */
#ifndef RICOTTY_GAMES_BRICKS_GENERATE_PATTERNS_H
#define RICOTTY_GAMES_BRICKS_GENERATE_PATTERNS_H

#include "games/bricks/generate/draft.h"

void draft_medallion(struct draft *draft);
void draft_fuse(struct draft *draft);
void draft_dominoes(struct draft *draft);
void draft_shutters(struct draft *draft);
void draft_mountain(struct draft *draft);
void draft_skyline(struct draft *draft);

#endif
