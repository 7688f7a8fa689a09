/* Hits and misses: the streak, the star that it earns, and the line that creeps. */
#ifndef RICOTTY_GAMES_MERGE_STREAK_H
#define RICOTTY_GAMES_MERGE_STREAK_H

#include "games/merge/state.h"

/* What a merge's points are multiplied by, apart from its chain. */
int32_t merge_streak_factor(const struct merge *state);

/* The hits in a row that earn a star; 0 where none can be earned, as in a puzzle. */
int32_t merge_star_price(const struct merge *state, const struct merge_level *level);

/* How long a new shot has to make its hit; 0 where hits do not count. */
int16_t merge_flight_ticks(const struct merge *state);
/* For a sphere that touches another: if it is a shot, it has only a moment left. */
void merge_land(struct sphere *sphere);
/* For a shot that has merged at that place. */
void merge_count_hit(struct merge *state, const struct merge_level *level, struct vec place,
                     struct events *events);
/* For a filled order: a shot that has just landed may have knocked it in, so it is no miss. */
void merge_excuse_landed(struct merge *state);
/* One tick, in which a shot that has not merged may turn out to be a miss. */
void merge_judge_shots(struct merge *state, const struct merge_level *level, struct events *events);

#endif
