/* A generated street or arena as it is written: what the two have in common. */
#ifndef RICOTTY_GAMES_BRAWL_GENERATE_DRAFT_H
#define RICOTTY_GAMES_BRAWL_GENERATE_DRAFT_H

#include "games/brawl/generate/ideas.h"
#include "rules/generator.h"

#define DRAFT_VIEW_COLUMNS 80
/* A wave that starts this far before a scene's middle locks the view on that scene. */
#define DRAFT_LOCK_COLUMNS 8

struct draft {
    struct blueprint blueprint;
    struct rng rng;
    const struct idea *idea;
    struct placing placing; /* as chance has it for this level; its middle is not set */
    int32_t weight;         /* of the waves so far */
};

/* Chooses the idea, and writes its title, hint and look. `stages` is the course's length. */
struct draft draft_open(struct recipe recipe, int32_t stages, int columns);

void draft_place(struct draft *draft, const char *id, int column, int row);
/* One of the idea's weathers, from that column to the end. */
void draft_add_weather(struct draft *draft, int first);
void draft_add_wave(struct draft *draft, struct wave_order order);

/* Adds the par and medals that suit its waves, and then all of it to `text`. `fury` is in percent,
 * before the idea has its say. */
void draft_finish(struct draft *draft, int32_t fury, struct buffer *text);

#endif
