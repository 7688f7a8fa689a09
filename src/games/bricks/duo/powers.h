/* What drops and lasers do in a duel. Every drop is good for whoever catches it. */
#ifndef RICOTTY_GAMES_BRICKS_DUO_POWERS_H
#define RICOTTY_GAMES_BRICKS_DUO_POWERS_H

#include "games/bricks/duo/state.h"

/* The rules' hold on one side of a duel. */
struct duel_turn {
    struct turn own; /* first, so that a `drop_taker` can find the rest */
    struct bricks_duel *duel;
    int seat;
};

/* A `drop_taker`, for the `own` of a `struct duel_turn`. */
void bricks_duel_take_drop(const struct turn *own, char letter, struct vec place);

/* Bolts that have reached the rival's paddle narrow it for a moment. */
void bricks_duel_land_bolts(const struct duel_turn *turn);

#endif
