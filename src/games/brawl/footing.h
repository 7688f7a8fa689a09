/* What the floor does to those on it: pits stop or swallow, ice draws out a fall, belts carry. */
#ifndef RICOTTY_GAMES_BRAWL_FOOTING_H
#define RICOTTY_GAMES_BRAWL_FOOTING_H

#include "games/brawl/state.h"

/* Where everyone was as a tick began. */
struct footing {
    int count;
    struct foothold {
        fixed x;
        int row;
    } holds[BRAWL_MOST_ACTORS], partner;
};

void brawl_note_footing(const struct brawl *state, struct footing *footing);

/* After all have moved, and before any has left. */
void brawl_settle_footing(const struct fight *fight, const struct footing *before);

#endif
