/* The stretch of street that is in play. It is part of the rules, since it pens everyone in. */
#ifndef RICOTTY_GAMES_BRAWL_CAMERA_H
#define RICOTTY_GAMES_BRAWL_CAMERA_H

#include "games/brawl/state.h"

/* In columns: how near the hero's middle gets to the edge of the view. */
#define BRAWL_HERO_MARGIN FIXED_RATIO(3, 2)

/* In columns. */
fixed brawl_view_width(const struct brawl *state, const struct street *street);

/* Whether an enemy of a locked wave is left. */
bool brawl_is_locked(const struct brawl *state, const struct street *street);

/* Where its left edge would be with nothing to hold it. */
fixed brawl_camera_for_hero(const struct brawl *state, const struct street *street);

/* Follows the hero for one tick, and keeps everyone within bounds. */
void brawl_move_camera(const struct fight *fight);

#endif
