/* How enemies come onto the street and leave it. */
#ifndef RICOTTY_GAMES_BRAWL_WAVES_H
#define RICOTTY_GAMES_BRAWL_WAVES_H

#include "games/brawl/state.h"

/* Starts the next wave if the hero has reached it, nothing is locked, and there is room. */
void brawl_start_due_wave(const struct fight *fight);

/* Pays for it and drops what it carries. Later actors move up a place. */
void brawl_remove_enemy(const struct fight *fight, int index);

#endif
