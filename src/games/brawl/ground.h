/* The floor itself: where its pits, ice and belts are. */
#ifndef RICOTTY_GAMES_BRAWL_GROUND_H
#define RICOTTY_GAMES_BRAWL_GROUND_H

#include "games/brawl/state.h"

/* The first of that kind under the place, or NULL. */
const struct hazard *brawl_hazard_at(const struct street *street, enum hazard_kind kind, fixed x,
                                     int row);

/* The row nearest to `row` that no pit crosses between the two columns; `row` if all are crossed.
 */
int brawl_clear_row(const struct street *street, fixed from, fixed to, int row);

/* The row to head for on the way from one place to another, so as to go round any pit. */
int brawl_way_round(const struct street *street, fixed from_x, int from_row, fixed to_x,
                    int to_row);

/* Whether a belt is moving now; and whether it is, or will be within the ticks of a warning. */
bool brawl_belt_runs(const struct brawl *state, const struct hazard *belt);
bool brawl_belt_stirs(const struct brawl *state, const struct hazard *belt);

/* Whether anything in view moves by itself. */
bool brawl_is_street_busy(const struct brawl *state, const struct street *street);

#endif
