/* What authors are told of bee. */
#ifndef RICOTTY_GAMES_BEE_DRAW_EDITING_H
#define RICOTTY_GAMES_BEE_DRAW_EDITING_H

#include "draw/editing.h"

extern const struct game_editing bee_editing;

#endif
