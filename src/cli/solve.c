/* `ricotty solve`: a search for a win on each level. */
#include "run/solve.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/number.h"
#include "cli/cli.h"
#include "store/course_folder.h"
#include "store/replays.h"

#define PROGRESS_COLUMNS 60

static void show_progress(const struct solution *so_far)
{
    struct phrase line =
        text_format("searching: %d%% of the way, %" PRIu64 "%% of the budget spent",
                    so_far->progress * 100 / RATING_WON, so_far->steps * 100 / so_far->budget);
    fprintf(stderr, "%-*s\r", PROGRESS_COLUMNS, line.text);
}

static bool solve_run(struct arguments *arguments, struct run *run)
{
    bool has_terminal = isatty(STDERR_FILENO);
    struct solution solution =
        solve_level(run, (struct solve_options){arguments->budget, arguments->hold,
                                                has_terminal ? show_progress : NULL});
    if (has_terminal)
        fprintf(stderr, "%*s\r", PROGRESS_COLUMNS, "");

    const char *name = run->level->files->name;
    if (solution.is_won) {
        cli_print_result(
            name, text_format("won in %s s", number_format_seconds(solution.ticks).text).text);
    } else {
        cli_print_result(name, "no win found");
        diag_warn(&arguments->diag, (struct location){.file = name},
                  "the search came %d%% of the way in %" PRIu64
                  " steps; a larger --budget or another --seed may still find a win",
                  solution.progress * 100 / RATING_WON, solution.steps);
        diag_note(&arguments->diag, (struct location){.file = name},
                  "after %s s of its best try, %s", number_format_seconds(solution.ticks).text,
                  solve_describe_rest(run).text);
    }
    bool is_kept = !arguments->record_path ||
                   replays_export(arguments->record_path, run_recording(run), &arguments->diag);
    return solution.is_won && is_kept;
}

static enum status solve_course(struct arguments *arguments, const struct setup *setup)
{
    const struct course *course = &setup->course;
    bool is_one = arguments->given & OPTION_LEVEL;
    size_t end = is_one ? (size_t)arguments->level : course->count;
    if (arguments->record_path && !is_one && course->count > 1)
        return cli_usage_error(arguments, "--record takes one level; add --level");
    enum status status = STATUS_OK;
    for (size_t i = (size_t)arguments->level - 1; i < end; i++) {
        struct run run;
        bool is_open = setup_start(setup, &run, i, arguments->seed, &arguments->diag);
        cli_flush(arguments);
        if (!is_open || !solve_run(arguments, &run))
            status = STATUS_FAILED;
        cli_flush(arguments);
        run_close(&run);
    }
    return status;
}

static enum status solve_target(struct arguments *arguments, const char *target)
{
    if (course_is_in_cast(target)) {
        for (int i = 0; i < arguments->word_count; i++)
            if (strcmp(arguments->words[i], target) == 0)
                diag_error(&arguments->diag, (struct location){.file = target},
                           "a file in a folder 'cast' is no level; solve a street that uses it");
        return arguments->diag.errors ? STATUS_FAILED : STATUS_OK;
    }
    struct setup *setup;
    enum status status = cli_open_target(arguments, target, &setup);
    if (status == STATUS_OK)
        status = solve_course(arguments, setup);
    setup_free(setup);
    return status;
}

enum status command_solve(struct arguments *arguments)
{
    const char *record = arguments->record_path;
    if (record && arguments->word_count > 1)
        return cli_usage_error(arguments, "--record takes one level, not several");
    if (record && !replays_can_export(record, &arguments->diag))
        return STATUS_FAILED;
    /* These pick a level of a course. Otherwise a plain folder stands for every file under it. */
    if (arguments->word_count == 1 && (record || arguments->level > 1 || arguments->course))
        return solve_target(arguments, arguments->words[0]);
    return cli_for_each_file(arguments, course_level_endings, solve_target);
}
