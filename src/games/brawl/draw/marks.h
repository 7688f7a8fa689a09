/* The warnings: the floor that a blow will hit, and a word over whoever winds it up. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_MARKS_H
#define RICOTTY_GAMES_BRAWL_DRAW_MARKS_H

#include "games/brawl/draw/stage.h"
#include "games/brawl/threats.h"

/* Before the figures. */
void brawl_draw_marks(struct picture *picture, const struct threats *threats);

/* After them, so that no crowd hides one. An enemy whom the hero hides gets a tag. */
void brawl_draw_calls(struct picture *picture, const struct brawl *state,
                      const struct street *street, const struct threats *threats);

#endif
