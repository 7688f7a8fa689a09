/* How a model player treats a partner. One who has none is held back by nothing here. */
#ifndef RICOTTY_GAMES_BRAWL_PLAYERS_MANNERS_H
#define RICOTTY_GAMES_BRAWL_PLAYERS_MANNERS_H

#include "games/brawl/footing.h"
#include "games/brawl/players/guess.h"

/* In columns: what speaks against going for that enemy, or for it if it is below 0. */
int32_t manners_weigh(const struct guess *guess, const struct actor *enemy);

/* Whether the item is the partner's, by need or by nearness, or lies too far ahead of it. */
bool manners_leave(const struct guess *guess, const struct item *item);

/* Whether it should go somewhere else before it takes on that enemy, so that the two do not fight
 * in one heap; if so, `place` is where. */
bool manners_make_room(const struct guess *guess, const struct actor *enemy,
                       struct foothold *place);

/* The row to walk on in, which is clear of the partner's. */
int manners_lane(const struct guess *guess);

/* Whether it should let the partner catch up before it walks on. */
bool manners_wait(const struct guess *guess);

#endif
