/* What the player's input makes the hero do. */
#ifndef RICOTTY_GAMES_BRAWL_HERO_H
#define RICOTTY_GAMES_BRAWL_HERO_H

#include "games/brawl/state.h"

/* Keeps fresh presses until the hero can act on them. Called in every tick, hit-stops too. */
void brawl_buffer_presses(const struct fight *fight, struct input input);

/* One tick. */
void brawl_drive_hero(const struct fight *fight, struct input input);

#endif
