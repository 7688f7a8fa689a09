/* What authors are told of brawl. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_EDITING_H
#define RICOTTY_GAMES_BRAWL_DRAW_EDITING_H

#include "draw/editing.h"

extern const struct game_editing brawl_editing;

#endif
