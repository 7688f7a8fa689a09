/* The street's own dangers, as they lie on the floor. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_HAZARDS_H
#define RICOTTY_GAMES_BRAWL_DRAW_HAZARDS_H

#include "draw/drawing.h"
#include "games/brawl/draw/stage.h"

/* `is_calm` keeps belts still. */
void brawl_draw_hazards(struct picture *picture, const struct brawl *state,
                        const struct street *street, bool is_calm);

/* One line for each kind that the street has. */
void brawl_explain_hazards(const struct street *street, struct legend *legend);

#endif
