/* The letters that some bricks hold and drop. */
#ifndef RICOTTY_GAMES_BRICKS_DROPS_H
#define RICOTTY_GAMES_BRICKS_DROPS_H

#include "games/bricks/state.h"

/* The letter that this brick holds, or 0. */
char bricks_letter_at(const struct bricks *state, struct tile tile);

/* Deals letters to plain bricks, at the start of a level. */
void bricks_hide_drops(const struct turn *turn);

/* Sets this brick's letter falling, if it has one. */
void bricks_release_drop(const struct turn *turn, struct tile tile);

/* Its chance in the tuning's deal; 0 if it is never dealt. */
int32_t bricks_shares_of(const struct bricks_tuning *tuning, char letter);
/* Lets one of the tuning's deal fall from there, if it is time for one. */
void bricks_offer_drop(struct bricks *state, struct vec place);
/* Does nothing for a letter of 0, or if there is no room. */
void bricks_let_fall(struct bricks *state, char letter, struct vec place);

void bricks_lose_falling_drops(const struct turn *turn);

/* What a catch does. */
typedef void drop_taker(const struct turn *turn, char letter, struct vec place);

/* One tick, in which the paddle may catch some. Returns whether any is still falling. */
bool bricks_move_drops(const struct turn *turn, drop_taker *take);

#endif
