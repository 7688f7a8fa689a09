/* Points, and the extra lives that they buy. */
#ifndef RICOTTY_GAMES_BRICKS_SCORE_H
#define RICOTTY_GAMES_BRICKS_SCORE_H

#include "games/bricks/state.h"
#include "rules/result.h"

/* Does nothing at `lives.most`. */
void bricks_add_life(const struct turn *turn);

/* Returns the points really given. */
int32_t bricks_add_score(const struct turn *turn, int32_t points);

/* What a brick's points are multiplied by. */
int32_t bricks_multiplier(const struct bricks *state);
/* Counts a hit toward the combo; and one tick of it. */
void bricks_add_to_combo(const struct turn *turn, struct vec place);
void bricks_run_combo(struct bricks *state);

/* For a level that has just been cleared. */
void bricks_pay_bonuses(const struct turn *turn);
void bricks_sum_up(const void *state, const void *level, struct result *result);

#endif
