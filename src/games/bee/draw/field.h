/* The screen of bee. The work follows the window and the shots, not the level's area. */
#ifndef RICOTTY_GAMES_BEE_DRAW_FIELD_H
#define RICOTTY_GAMES_BEE_DRAW_FIELD_H

#include "draw/drawing.h"

struct view bee_draw(const void *state, const void *level, const struct scene *scene,
                     const struct canvas *canvas);

#endif
