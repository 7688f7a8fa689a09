/* Points, combos, extra lives, and the bonuses and grade of a street. */
#ifndef RICOTTY_GAMES_BRAWL_SCORING_H
#define RICOTTY_GAMES_BRAWL_SCORING_H

#include "games/brawl/state.h"
#include "rules/result.h"

/* Adds to the score, which may earn lives. */
void brawl_score(const struct fight *fight, int32_t points);

void brawl_add_life(const struct fight *fight);

/* What the combo multiplies the points of a hit by. */
int32_t brawl_multiplier(const struct brawl *state);

/* The hero has landed a blow of that kind. */
void brawl_note_feat(const struct fight *fight, enum feat feat);
/* An enemy has lost that much health that earns points; and the hero has lost that much. */
void brawl_score_damage(const struct fight *fight, int32_t damage);
void brawl_note_harm(const struct fight *fight, int32_t damage);

/* The kind of one of the hero's moves. */
enum feat brawl_feat_of(const struct fight *fight, int move);

/* One tick. */
void brawl_wind_down_combo(const struct fight *fight);

/* At the win. */
void brawl_pay_bonuses(const struct fight *fight);
void brawl_sum_up(const void *state, const void *level, struct result *result);

#endif
