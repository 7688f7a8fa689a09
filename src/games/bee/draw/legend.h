/* What a level has, for the help. */
#ifndef RICOTTY_GAMES_BEE_DRAW_LEGEND_H
#define RICOTTY_GAMES_BEE_DRAW_LEGEND_H

#include "draw/drawing.h"

void bee_explain(const void *state, const void *level, struct legend *legend);
void bee_race_explain(const void *state, const void *level, struct legend *legend);

#endif
