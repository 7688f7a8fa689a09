/* Proving a level: search for a win, then play it through the run as a player would. */
#ifndef RICOTTY_RUN_SOLVE_H
#define RICOTTY_RUN_SOLVE_H

#include "run/run.h"

struct solution {
    bool is_won;
    uint32_t ticks;   /* that the win takes */
    int32_t progress; /* how near the search came, out of RATING_WON */
    uint64_t steps;   /* that it spent */
};

/* Told of the search so far, a few times a second. */
typedef void solve_listener(void *context, const struct solution *so_far);

/* Leaves the run at the end of the win, or where it was if none was found within `budget` steps.
 * `listener` may be NULL. */
struct solution solve_level(struct run *run, uint64_t budget, solve_listener *listener,
                            void *context);

#endif
