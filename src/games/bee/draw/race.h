/* A race: one racer's world with the rival in it, under a track that shows both. A screen that is
 * shared has the two worlds side by side. */
#ifndef RICOTTY_GAMES_BEE_DRAW_RACE_H
#define RICOTTY_GAMES_BEE_DRAW_RACE_H

#include "draw/drawing.h"

struct view bee_race_draw(const void *state, const void *level, const struct scene *scene,
                          const struct canvas *canvas);

#endif
