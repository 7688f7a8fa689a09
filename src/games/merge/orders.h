/* The tier that is on order. */
#ifndef RICOTTY_GAMES_MERGE_ORDERS_H
#define RICOTTY_GAMES_MERGE_ORDERS_H

#include "games/merge/state.h"

/* Takes the level's next order, or else draws one at random. */
void merge_open_order(struct merge *state, const struct merge_level *level);

/* Pays the open order and opens the next. `place` is where it was filled. */
void merge_fill_order(struct merge *state, const struct merge_level *level, struct vec place,
                      struct events *events);

#endif
