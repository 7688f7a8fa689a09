/* What generated streets are about: each has one idea, in its place, floor and crowd. */
#ifndef RICOTTY_GAMES_BRAWL_GENERATE_IDEAS_H
#define RICOTTY_GAMES_BRAWL_GENERATE_IDEAS_H

#include "games/brawl/generate/motif.h"
#include "games/brawl/generate/troupe.h"

#define IDEA_COUNT 12
#define IDEA_MOTIFS 4

struct lighting {
    int backdrop, lights, kerb; /* of the 256 colours */
};

struct idea {
    const char *world, *backdrop;
    struct lighting lightings[2];
    const char *look;                           /* more rows of the theme, or NULL */
    const char *first_words[6], *last_words[4]; /* of its title */
    const char *hint, *story;
    struct troupe troupe;
    /* In percent of the usual, to make up for how much the floor helps or hinders: what a blow
     * does, the weight of a street's waves, and the marks for medals. */
    struct {
        int32_t fury, crowd, marks;
    } balance;
    struct motif motifs[IDEA_MOTIFS]; /* from the plainest */
    struct motif weathers[3];         /* one of them runs through the whole street */
};

extern const struct idea brawl_ideas[IDEA_COUNT];

#endif
