/* The stretch of street that is in play. It is part of the rules, since it pens everyone in. */
#ifndef RICOTTY_GAMES_BRAWL_CAMERA_H
#define RICOTTY_GAMES_BRAWL_CAMERA_H

#include "games/brawl/state.h"

/* In columns: how near the hero's middle gets to the edge of the view. */
fixed brawl_hero_margin(const struct brawl *state, const struct street *street);
/* What the tuning adds to every such margin, as far as the view has room. */
fixed brawl_extra_margin(const struct brawl *state, const struct street *street);
/* The nearest column to `x` where anyone may be, a boss too. */
fixed brawl_keep_in_pen(const struct brawl *state, const struct street *street, fixed x);

/* In columns. */
fixed brawl_view_width(const struct brawl *state, const struct street *street);
/* The column of its right edge; `camera` is that of its left. */
fixed brawl_view_right(const struct brawl *state, const struct street *street);

/* Whether an enemy of a locked wave is left. */
bool brawl_is_locked(const struct brawl *state, const struct street *street);

/* Where its left edge would be with nothing to hold it. */
fixed brawl_camera_for_hero(const struct brawl *state, const struct street *street);

/* Keeps the view on the street, and everyone within bounds. Once a tick. */
void brawl_pen_all(const struct fight *fight);

/* Follows the hero for one tick, and then does that. */
void brawl_move_camera(const struct fight *fight);

#endif
