/* How a game makes levels of its own. They are ordinary level text, winnable by construction: a
 * generator never plays what it makes.
 *
 * The daily course is the same everywhere only while a recipe gives the same text everywhere, so a
 * generator is frozen once it is released. */
#ifndef RICOTTY_RULES_GENERATOR_H
#define RICOTTY_RULES_GENERATOR_H

#include "base/buffer.h"
#include "base/rng.h"

enum purpose {
    PURPOSE_NONE, /* a level on its own; or a course that is not generated */
    PURPOSE_DAILY,
    PURPOSE_ENDLESS,
};

#define RECIPE_EASY 15
#define RECIPE_NORMAL 50
#define RECIPE_HARD 85

struct recipe {
    enum purpose purpose;
    uint64_t seed; /* the same for all levels of a course. That of a daily is its day; see date.h */
    int32_t stage; /* the level's place in its course, from 0 */
    /* From 0, as the arcade course's first level, to 100, as its last. In a course it is
     * RECIPE_NORMAL, and the generator makes its own climb of the stages. */
    int32_t difficulty;
};

struct game_generator {
    /* How many levels each course has. Unless the game is a campaign, a daily has one. Several
     * endless levels make a campaign of any game: see course_ranking(). */
    int32_t daily_levels, endless_levels;
    void (*write)(struct recipe recipe, struct buffer *text);
};

/* Chance that differs with the recipe's purpose, seed and stage. */
struct rng recipe_rng(struct recipe recipe);

/* Which of `count` ideas to build the level on. Neighbouring seeds, and the stages of one seed, go
 * through them in shuffled rounds, so that none follows itself. `stages` is the course's length. */
int32_t recipe_choose_idea(struct recipe recipe, int32_t stages, int32_t count);

#define RECIPE_MOST_IDEAS 64

#endif
