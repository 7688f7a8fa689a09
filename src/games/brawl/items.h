/* What lies on the street: pickups and crates. */
#ifndef RICOTTY_GAMES_BRAWL_ITEMS_H
#define RICOTTY_GAMES_BRAWL_ITEMS_H

#include "games/brawl/state.h"

/* Lays a pickup within the view, unless it is CAST_NONE. With 0 `uses` it is as new. */
void brawl_drop(const struct fight *fight, int pickup, int32_t uses, fixed x, int row);

void brawl_drop_weapon(const struct fight *fight);

/* The item that the hero could pick up, or -1. */
int brawl_item_at_hand(const struct brawl *state, const struct street *street);

void brawl_pick_up(const struct fight *fight, int index);

/* Breaks those that the hero's move reaches, and sets barrels rolling. Returns whether it broke
 * any. */
bool brawl_break_crates(const struct fight *fight, const struct fight_move *move);

#endif
