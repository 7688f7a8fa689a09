/* Proving a level: search for a win, then play it through the run as a player would. */
#ifndef RICOTTY_RUN_SOLVE_H
#define RICOTTY_RUN_SOLVE_H

#include "run/run.h"

struct solution {
    bool is_won;
    uint32_t ticks;         /* that the win or the best try takes */
    int32_t progress;       /* how near the search came, out of RATING_WON */
    uint64_t steps, budget; /* that it spent; and for a listener, that it may */
};

/* Told of the search so far, a few times a second. */
typedef void solve_listener(const struct solution *so_far);

/* All zero for the usual search. */
struct solve_options {
    uint64_t budget;     /* in steps */
    int32_t least_ticks; /* between changes of input */
    solve_listener *listener;
};

/* Leaves the run at the end of the win, or else of the try that came furthest. */
struct solution solve_level(struct run *run, struct solve_options options);

/* The steps of that, for whoever has other things to do meanwhile. The search is for search_work(),
 * until it has won or spent enough; the last step closes it. */
struct search;
void solve_begin(struct search *search, const struct run *run, int32_t least_ticks);
struct solution solve_finish(struct search *search, struct run *run);

/* Where the run stands, as in "3 bricks are left, near D9". */
struct phrase solve_describe_rest(const struct run *run);

#endif
