/* A boss is all the bricks of a level that has a row `boss`. Its 60s share its health. With each
 * phase it grows its other bricks back and takes up that phase's attack. */
#ifndef RICOTTY_GAMES_BRICKS_BOSS_H
#define RICOTTY_GAMES_BRICKS_BOSS_H

#include "games/bricks/state.h"

void bricks_wake_boss(const struct turn *turn);
/* One tick, of a level that has one. */
void bricks_run_boss(const struct turn *turn);

#endif
