/* The two rows above the street, and a hero's card in the menu. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_HUD_H
#define RICOTTY_GAMES_BRAWL_DRAW_HUD_H

#include "draw/drawing.h"
#include "games/brawl/state.h"

void brawl_draw_hero(const void *level, int index, const struct canvas *canvas);
/* "wave 3 of 9", or in survival "wave 13". */
struct phrase brawl_name_wave(const struct brawl *state, const struct street *street);
/* The one whose bar is shown, or NULL. */
const struct actor *brawl_find_boss(const struct brawl *state, const struct street *street);
void brawl_draw_hud(const struct brawl *state, const struct street *street,
                    const struct scene *scene, const struct canvas *hud);

#endif
