/* The player's choice of hero, among those of the street's cast. */
#ifndef RICOTTY_GAMES_BRAWL_CHOICE_H
#define RICOTTY_GAMES_BRAWL_CHOICE_H

#include "games/brawl/state.h"
#include "rules/game.h"

struct phrase brawl_find_tuning_fault(const void *tuning, const void *level);
struct phrase brawl_find_fault_for_two(const void *tuning, const void *level);
struct option_text brawl_list_option(const void *level, const void *tuning, int index);

/* Makes the first actor the hero that the tuning names for its seat, with the same share of health.
 */
void brawl_choose_hero(const struct fight *fight);

#endif
