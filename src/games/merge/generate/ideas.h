/* What a generated table can be about. The list is frozen, as the daily course depends on it. */
#ifndef RICOTTY_GAMES_MERGE_GENERATE_IDEAS_H
#define RICOTTY_GAMES_MERGE_GENERATE_IDEAS_H

#include "games/merge/generate/baize.h"

#define MERGE_IDEAS 14

struct world {
    const char *name; /* as the arcade's theme has it */
    const char *epithets[6];
};

struct idea {
    void (*draw)(struct baize *baize);
    const struct world *world;
    const char *names[3]; /* a title is an epithet and one of these */
    const char *hint;
    /* These were fitted with `playtest`, so that every idea is about as hard at RECIPE_NORMAL. */
    int columns;
    int last_order;
    int32_t matter; /* that the orders take, beyond what the table starts with */
    int32_t par;    /* the points of an ordinary win, for each of that matter */
    int32_t climb;  /* for dispenser.climb */
};

extern const struct idea merge_ideas[MERGE_IDEAS];

#endif
