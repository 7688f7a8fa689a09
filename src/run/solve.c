#include "run/solve.h"

#include "run/search.h"

#define REPORTS_PER_SECOND 5

struct solution solve_level(struct run *run, struct solve_options options)
{
    uint64_t budget = options.budget ? options.budget : search_usual_budget(run->game);
    struct solution solution = {0};
    struct search search;
    search_open(&search, &run->attempt);
    search.least_ticks = int_max(search.least_ticks, options.least_ticks);
    uint64_t slice = run->game->search_pace / REPORTS_PER_SECOND;
    while (!search_has_won(&search) && search.steps < budget) {
        search_work(&search, budget - search.steps < slice ? budget - search.steps : slice);
        solution =
            (struct solution){.progress = search.progress, .steps = search.steps, .budget = budget};
        if (options.listener)
            options.listener(&solution);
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
             run->game->rate(run->attempt.state, run->level->layout).progress >= RATING_WON);
        solution.ticks = run_play(run)->tick;
    }
    search_close(&search);
    return solution;
}
