/* Which hero each enemy is after. The crowd splits about evenly, each to the nearer; a boss takes
 * them in turn; whoever is hit turns on the hitter; and nobody bothers with one who is out. */
#ifndef RICOTTY_GAMES_BRAWL_DUO_ATTENTION_H
#define RICOTTY_GAMES_BRAWL_DUO_ATTENTION_H

#include "games/brawl/duo/state.h"

/* One tick. Nobody changes its mind in a swing or a hold. */
void duo_divide_attention(struct brawl *state, const struct street *street);

/* `struck` is a set of actors whom the hero has just hit. */
void duo_draw_attention(struct brawl *state, uint32_t struck);

#endif
