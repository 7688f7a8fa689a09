/* Proving a level: search for a win, then play it through the run as a player would. */
#ifndef RICOTTY_RUN_SOLVE_H
#define RICOTTY_RUN_SOLVE_H

#include "run/run.h"

struct solution {
    bool is_won;
    uint32_t ticks;         /* that the win takes */
    int32_t progress;       /* how near the search came, out of RATING_WON */
    uint64_t steps, budget; /* that it spent, and could have */
};

/* Told of the search so far, a few times a second. */
typedef void solve_listener(const struct solution *so_far);

/* All zero for the usual search. */
struct solve_options {
    uint64_t budget;     /* in steps */
    int32_t least_ticks; /* between changes of input */
    solve_listener *listener;
};

/* Leaves the run at the end of the win, or where it was if none was found. */
struct solution solve_level(struct run *run, struct solve_options options);

#endif
