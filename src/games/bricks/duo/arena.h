/* Any level of bricks, made fit and fair for a duel.
 *
 * One that keeps out of both aprons, and is the same from both ends, keeps its layout. Any other is
 * folded: a few of its rows and their mirror image become the wall. */
#ifndef RICOTTY_GAMES_BRICKS_DUO_ARENA_H
#define RICOTTY_GAMES_BRICKS_DUO_ARENA_H

#include "data/level_file.h"
#include "games/bricks/duo/state.h"

/* As a game's `load`, of a `struct bricks_arena`. */
void bricks_arena_load(void *arena, const struct level_file *file, struct diagnostics *diag);

#endif
