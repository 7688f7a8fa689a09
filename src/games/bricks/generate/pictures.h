/* The ideas that are pictures, put together from parts. Each fills an empty draft. */
#ifndef RICOTTY_GAMES_BRICKS_GENERATE_PICTURES_H
#define RICOTTY_GAMES_BRICKS_GENERATE_PICTURES_H

#include "games/bricks/generate/draft.h"

void bricks_draft_butterfly(struct bricks_draft *draft);
void bricks_draft_castle(struct bricks_draft *draft);
void bricks_draft_garden(struct bricks_draft *draft);
void bricks_draft_tree(struct bricks_draft *draft);
void bricks_draft_balloons(struct bricks_draft *draft);

#endif
