/* How a model player treats a partner. One who has none is held back by nothing here. */
#ifndef RICOTTY_GAMES_BRAWL_PLAYERS_MANNERS_H
#define RICOTTY_GAMES_BRAWL_PLAYERS_MANNERS_H

#include "games/brawl/players/guess.h"

/* In columns: what speaks against going for that enemy, or for it if it is below 0. */
int32_t manners_weigh(const struct guess *guess, const struct actor *enemy);

/* Whether the item is the partner's, by need or by nearness. */
bool manners_leave(const struct guess *guess, const struct item *item);

/* Whether it should let the partner catch up before it walks on. */
bool manners_wait(const struct guess *guess);

#endif
