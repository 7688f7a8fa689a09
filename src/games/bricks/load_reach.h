/* Whether a level's bricks can be got at. */
#ifndef RICOTTY_GAMES_BRICKS_LOAD_REACH_H
#define RICOTTY_GAMES_BRICKS_LOAD_REACH_H

#include "data/level_file.h"
#include "games/bricks/state.h"

/* Warns of the first brick that must be broken and that unbreakable ones seal in. It says nothing
 * where something could get past them. The level is otherwise whole. */
void bricks_check_reach(const struct bricks_level *level, const struct level_file *file,
                        struct diagnostics *diag);

#endif
