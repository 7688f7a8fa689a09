/* The screen of merge for two: the table, whose turn it is, and what each has taken and holds. */
#ifndef RICOTTY_GAMES_MERGE_DRAW_DUEL_H
#define RICOTTY_GAMES_MERGE_DRAW_DUEL_H

#include "draw/drawing.h"

struct view merge_duel_draw(const void *state, const void *level, const struct scene *scene,
                            const struct canvas *canvas);

#endif
