/* Enemies go where the crowd's plan puts them, and swing when it is their turn. */
#ifndef RICOTTY_GAMES_BRAWL_ENEMIES_H
#define RICOTTY_GAMES_BRAWL_ENEMIES_H

#include "games/brawl/state.h"

/* One tick of all who attend to the hero. */
void brawl_drive_enemies(const struct fight *fight);

#endif
