/* The ideas that are pictures, put together from parts. Each fills an empty draft. */
#ifndef RICOTTY_GAMES_BRICKS_GENERATE_PICTURES_H
#define RICOTTY_GAMES_BRICKS_GENERATE_PICTURES_H

#include "games/bricks/generate/draft.h"

void draft_butterfly(struct draft *draft);
void draft_castle(struct draft *draft);
void draft_garden(struct draft *draft);
void draft_tree(struct draft *draft);
void draft_balloons(struct draft *draft);

#endif
