/* The screen of bee. The work follows the window and the shots, not the level's area. */
#ifndef RICOTTY_GAMES_BEE_DRAW_FIELD_H
#define RICOTTY_GAMES_BEE_DRAW_FIELD_H

#include "games/bee/draw/painter.h"

/* All but the words. It opens the painter's picture, and the rest must be filled in. */
void bee_draw_field(struct painter *painter, const struct canvas *canvas);

struct view bee_draw(const void *state, const void *level, const struct scene *scene,
                     const struct canvas *canvas);

#endif
