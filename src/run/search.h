/* One search for every game: a beam search over its `moves` and `rate`, which starts again twice as
 * wide whenever it dies out or stalls. It counts its work in ticks played and never in time, so it
 * repeats exactly, and it can stop and go on anywhere, so a demo spreads it over frames. */
#ifndef RICOTTY_RUN_SEARCH_H
#define RICOTTY_RUN_SEARCH_H

#include "run/attempt.h"
#include "run/beam.h"

struct link {
    uint32_t parent;
    struct move move;
};

struct search {
    const struct game *game;
    const void *level;
    int32_t least_ticks; /* between changes of input; it may be raised before the search starts */
    bool plays_on;       /* only the game's own win ends it; this too may be set before it starts */
    void *root;          /* the state after the moves already taken */
    void *scratch;
    struct beam current, next;
    size_t expanded; /* how many of the current nodes */
    struct link *links;
    size_t link_count, link_capacity;
    uint32_t root_link, winning_link; /* the second is 0 until a win is found */
    struct rng tie_breaker;

    int32_t round_progress; /* the best of this round, and the game's tick when it was made */
    uint32_t round_progress_tick;
    int32_t progress; /* the best ever, out of RATING_WON */
    /* The moves that made that progress, if `keeps_best` was set and no input has been taken. */
    bool keeps_best;
    struct move *best;
    size_t best_count, best_capacity;
    uint64_t steps; /* ticks played so far */

    struct move move; /* being played out by search_next_input() */
    size_t stroke;
    uint16_t stroke_ticks;
};

/* Searches from the attempt's present state. Its level must outlive the search. */
void search_open(struct search *search, const struct attempt *attempt);
void search_close(struct search *search);

static inline bool search_has_won(const struct search *search)
{
    return search->winning_link != 0;
}

/* Works for about that many more steps, or until it wins. */
void search_work(struct search *search, uint64_t steps);

/* The input for the next tick, on the way to the win or else to the best state so far. The caller
 * plays it, and from then on the search considers only what follows from it. */
struct input search_next_input(struct search *search);

/* Whether the inputs given so far make up the whole of a win. */
bool search_is_played_out(const struct search *search);

/* The steps after which `solve` gives up unless told otherwise. */
uint64_t search_usual_budget(const struct game *game);

#endif
