/* A street as two players meet it: with larger waves, and tougher bosses who bring help. */
#ifndef RICOTTY_GAMES_BRAWL_DUO_LOAD_H
#define RICOTTY_GAMES_BRAWL_DUO_LOAD_H

#include "data/level_file.h"

void brawl_duo_load(void *level, const struct level_file *file, struct diagnostics *diag);

#endif
