/* From the marks of a draft to the tiles of its blueprint. */
#ifndef RICOTTY_GAMES_BRICKS_GENERATE_FINISH_H
#define RICOTTY_GAMES_BRICKS_GENERATE_FINISH_H

#include "games/bricks/generate/draft.h"

struct finish {
    const char *colours; /* the marks of the palette's tints */
    char gift;           /* the drop that it holds besides more balls */
    int32_t hits;        /* bricks are hardened until the level takes about so many */
};

/* Returns the points that its bricks are worth, with no combo. */
int32_t bricks_draft_finish(struct bricks_draft *draft, struct finish finish);

#endif
