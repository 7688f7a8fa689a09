/* The one view that two heroes share. It keeps both in sight, and so waits for the one behind;
 * but if the other presses on at its edge for a while, it tows the straggler along. */
#ifndef RICOTTY_GAMES_BRAWL_DUO_CAMERA_H
#define RICOTTY_GAMES_BRAWL_DUO_CAMERA_H

#include "games/brawl/duo/state.h"

#define DUO_PATIENCE_TICKS (2 * TICKS_PER_SECOND)

/* One tick, which keeps everyone within bounds. Returns whether a straggler holds the view back. */
bool duo_move_camera(const struct fight *fight);

/* The seat of the hero who is further on. */
static inline int duo_leader(const struct brawl *state)
{
    return duo_hero(state, 1)->x > duo_hero(state, 0)->x;
}

#endif
