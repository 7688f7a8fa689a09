/* Words over the street: its story, the cry of a boss, the combo, and the way on. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_SIGNS_H
#define RICOTTY_GAMES_BRAWL_DRAW_SIGNS_H

#include "draw/drawing.h"
#include "games/brawl/state.h"

/* `horizon` is the field's first row of floor. */
void brawl_draw_signs(const struct canvas *field, int horizon, const struct brawl *state,
                      const struct street *street, const struct scene *scene);

#endif
