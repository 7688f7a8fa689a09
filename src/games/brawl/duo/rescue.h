/* How two heroes save each other, and what it costs when they do not.
 *
 * One who is out of health lies until the other has stood by for long enough. If the wait runs out,
 * or both are down, one of their shared lives raises whoever lies. The last life is never spent on
 * waiting, so the game is over only when both are down. */
#ifndef RICOTTY_GAMES_BRAWL_DUO_RESCUE_H
#define RICOTTY_GAMES_BRAWL_DUO_RESCUE_H

#include "games/brawl/duo/state.h"

/* One tick of a hero who is out, in place of its own: it can only crawl. */
void duo_crawl(const struct fight *fight, struct input input);

/* `struck` is a set of actors whom the hero has just hit. One who holds the partner lets go. */
void duo_free_partner(const struct fight *fight, uint32_t struck);

/* One tick of waiting and helping, after all have moved. It may lose the game. */
void duo_tend_fallen(const struct fight *fight);

/* The ticks that it takes to help that seat up this time. */
int32_t duo_lift_length(const struct brawl_duo *duo, int seat);

#endif
