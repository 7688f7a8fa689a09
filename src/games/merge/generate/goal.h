/* The orders of a generated table, and the medals that go with them. */
#ifndef RICOTTY_GAMES_MERGE_GENERATE_GOAL_H
#define RICOTTY_GAMES_MERGE_GENERATE_GOAL_H

#include "games/merge/generate/ideas.h"

/* Adds their rows to a table that has its spheres. `difficulty` is a recipe's. */
void merge_write_goal(struct baize *baize, const struct idea *idea, int last_order,
                      int32_t difficulty);

#endif
