/* What lies on the street, and what is thrown along it. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_THINGS_H
#define RICOTTY_GAMES_BRAWL_DRAW_THINGS_H

#include "games/brawl/draw/stage.h"

void brawl_draw_item(struct picture *picture, const struct cast *cast, const struct item *item);
void brawl_draw_shot(struct picture *picture, const struct cast *cast, const struct shot *shot);

/* The row of the floor that it is drawn on. */
int brawl_shot_row(const struct cast *cast, const struct shot *shot);
void brawl_draw_blast(struct picture *picture, const struct cast *cast, const struct blast *blast);

#endif
