#include "run/solve.h"

#include "draw/editing.h"
#include "run/search.h"

#define REPORTS_PER_SECOND 5

void solve_begin(struct search *search, const struct run *run, int32_t least_ticks)
{
    search_open(search, &run->attempt);
    search->least_ticks = int_max(search->least_ticks, least_ticks);
    search->keeps_best = true;
}

static void play_best(const struct search *search, struct run *run)
{
    for (const struct move *move = search->best; move < search->best + search->best_count; move++)
        for (const struct stroke *stroke = move->strokes;
             stroke < move->strokes + MOVE_MOST_STROKES; stroke++)
            for (int tick = 0; tick < stroke->ticks; tick++)
                run_step(run, (struct input){.dx = stroke->dx, stroke->dy, stroke->buttons}, NULL);
}

struct solution solve_finish(struct search *search, struct run *run)
{
    const struct segment *segment = run->attempt.segment;
    struct solution solution = {.progress = search->progress, .steps = search->steps};
    run_unrank(run, RANK_BOT);
    if (search_has_won(search)) {
        while (!search_is_played_out(search) && run_status(run) == RUN_PLAYING)
            run_step(run, search_next_input(search), NULL);
        /* It is the run that is asked, so a fault in the search can never pass for a win. */
        solution.is_won =
            run->attempt.segment == segment &&
            (run_play(run)->outcome == OUTCOME_WON ||
             run->game->rate(run->attempt.state, run->level->layout).progress >= RATING_WON);
    } else if (search->best) {
        play_best(search, run);
    }
    solution.ticks = run_play(run)->tick;
    search_close(search);
    return solution;
}

struct solution solve_level(struct run *run, struct solve_options options)
{
    uint64_t budget = options.budget ? options.budget : search_usual_budget(run->game);
    uint64_t slice = run->game->search_pace / REPORTS_PER_SECOND;
    struct search search;
    solve_begin(&search, run, options.least_ticks);
    while (!search_has_won(&search) && search.steps < budget) {
        search_work(&search, budget - search.steps < slice ? budget - search.steps : slice);
        if (options.listener)
            options.listener(&(struct solution){
                .progress = search.progress, .steps = search.steps, .budget = budget});
    }
    return solve_finish(&search, run);
}

struct phrase solve_describe_rest(const struct run *run)
{
    struct standing standing = run->game->editing->stand(run->attempt.state, run->level->layout);
    if (!standing.has_place)
        return standing.rest;
    return text_format("%s, near %s", standing.rest.text,
                       level_name_place(run->level, standing.place).text);
}
