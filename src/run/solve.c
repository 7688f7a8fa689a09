#include "run/solve.h"

#include "run/search.h"

#define REPORTS_PER_SECOND 5

struct solution solve_level(struct run *run, uint64_t budget, solve_listener *listener,
                            void *context)
{
    struct solution solution = {0};
    struct search search;
    search_open(&search, &run->attempt);
    uint64_t slice = run->course.game->search_pace / REPORTS_PER_SECOND;
    while (!search_has_won(&search) && search.steps < budget) {
        search_work(&search, budget - search.steps < slice ? budget - search.steps : slice);
        solution = (struct solution){.progress = search.progress, .steps = search.steps};
        if (listener)
            listener(context, &solution);
    }
    if (search_has_won(&search)) {
        run_unrank(run, RANK_BOT);
        const struct segment *segment = run->attempt.segment;
        while (!search_is_played_out(&search) && run_status(run) == RUN_PLAYING)
            run_step(run, search_next_input(&search), NULL);
        /* It is the run that is asked, so a fault in the search can never pass for a win. */
        solution.is_won =
            run->attempt.segment == segment &&
            (run_play(run)->outcome == OUTCOME_WON ||
             run->course.game->rate(run->attempt.state, run->stage->level).progress >= RATING_WON);
        solution.ticks = run_play(run)->tick;
    }
    search_close(&search);
    return solution;
}
