/* The ideas that are worked out from geometry. Each fills an empty draft. */
#ifndef RICOTTY_GAMES_BRICKS_GENERATE_PATTERNS_H
#define RICOTTY_GAMES_BRICKS_GENERATE_PATTERNS_H

#include "games/bricks/generate/draft.h"

void bricks_draft_medallion(struct bricks_draft *draft);
void bricks_draft_fuse(struct bricks_draft *draft);
void bricks_draft_dominoes(struct bricks_draft *draft);
void bricks_draft_shutters(struct bricks_draft *draft);
void bricks_draft_mountain(struct bricks_draft *draft);
void bricks_draft_skyline(struct bricks_draft *draft);

#endif
