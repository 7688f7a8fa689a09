/* What the fight takes place in front of: backdrop, kerb and road, and the shadows on it. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_SCENERY_H
#define RICOTTY_GAMES_BRAWL_DRAW_SCENERY_H

#include "games/brawl/draw/stage.h"

/* It fills the picture. The backdrop has slid left by `slide` columns of its own. */
void brawl_draw_scenery(struct picture *picture, const struct street *street, int slide);

/* Under something that many columns wide. It covers only scenery, so it may be drawn last. */
void brawl_draw_shadow(struct picture *picture, struct vec ground, int columns, bool is_aloft);

#endif
