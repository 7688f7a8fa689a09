/* Who and what a street has: as a legend for the help, and as a line-up for a list of streets. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_ROSTER_H
#define RICOTTY_GAMES_BRAWL_DRAW_ROSTER_H

#include "draw/drawing.h"
#include "games/brawl/draw/stage.h"

void brawl_explain(const void *state, const void *level, struct legend *legend);

/* The hero faces as many kinds of enemy as fit, from the last to appear to the first. */
void brawl_draw_line_up(struct picture *picture, const struct brawl *state,
                        const struct street *street);

/* Its own, or else from what it does, so that it holds for an author's enemies. */
const char *brawl_advice_on(const struct cast *cast, const struct enemy *enemy);

#endif
