/* What authors are told of merge. */
#ifndef RICOTTY_GAMES_MERGE_DRAW_EDITING_H
#define RICOTTY_GAMES_MERGE_DRAW_EDITING_H

#include "draw/editing.h"

extern const struct game_editing merge_editing;

#endif
