/* The best few states found at one depth of a search, at most one from each niche. */
#ifndef RICOTTY_RUN_BEAM_H
#define RICOTTY_RUN_BEAM_H

#include "rules/game.h"

struct node {
    void *state;
    struct rating rating;
    uint32_t link;    /* the search's record of the way here, or to the parent while it is new */
    struct move move; /* the last one made */
};

/* A zeroed struct with a `state_size` is ready. */
struct beam {
    size_t state_size;
    size_t width; /* the most nodes that it keeps */
    struct node *nodes;
    size_t count, capacity, states; /* nodes in use, with room, and with a state allocated */
    size_t worst;                   /* which node that is, once it is full */
};

void beam_free(struct beam *beam);

/* Keeps a copy of the node and its state, if it is good enough. */
void beam_offer(struct beam *beam, const struct node *node);

/* The order of the rest may change. */
void beam_remove(struct beam *beam, size_t index);

/* NULL if it is empty. */
const struct node *beam_best(const struct beam *beam);

#endif
