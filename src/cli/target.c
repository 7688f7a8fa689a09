/* From the words of a command line to games, files and runs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/cli.h"

enum status cli_usage_error(struct arguments *arguments, const char *format, ...)
{
    struct buffer cause = {0};
    va_list values;
    va_start(values, format);
    buffer_vformat(&cause, format, values);
    va_end(values);
    diag_error(&arguments->diag, (struct location){.file = "ricotty"}, "%s", buffer_text(&cause));
    buffer_free(&cause);
    return STATUS_USAGE;
}

void cli_flush(struct arguments *arguments)
{
    fflush(stdout);
    fputs(diag_text(&arguments->diag), stderr);
    diag_free(&arguments->diag);
}

enum status cli_find_game(struct arguments *arguments, const char *name, const struct game **game)
{
    *game = game_find(games_all, name);
    return *game ? STATUS_OK
                 : cli_usage_error(arguments, "unknown game '%s'; it must be %s", name,
                                   game_names(games_all).text);
}

static enum status check_options(struct arguments *arguments, const struct course *course)
{
    if ((size_t)arguments->level > course->count)
        return cli_usage_error(arguments, "--level takes 1 to %zu here", course->count);
    unsigned errors = arguments->diag.errors;
    void *scratch = memory_zeroed(1, course->game->tuning_size);
    for (size_t i = 0; i < arguments->request.override_count; i++)
        field_apply(course->game->tuning, scratch, &arguments->request.overrides[i],
                    &arguments->diag);
    free(scratch);
    return arguments->diag.errors == errors ? STATUS_OK : STATUS_USAGE;
}

static enum status open_setup(struct arguments *arguments, const struct game *game,
                              const struct source *level, struct setup **setup)
{
    *setup = setup_open(game, level, &arguments->request, &arguments->home, &arguments->diag);
    enum status status = *setup ? check_options(arguments, &(*setup)->course) : STATUS_FAILED;
    if (status != STATUS_OK) {
        setup_free(*setup);
        *setup = NULL;
    }
    return status;
}

enum status cli_open_file(struct arguments *arguments, const char *path, struct setup **setup)
{
    struct source level;
    *setup = NULL;
    if (!file_read(path, SOURCE_MOST_BYTES, &level, &arguments->diag))
        return STATUS_FAILED;
    const struct game *game = level_find_game(games_all, level, &arguments->diag);
    enum status status = game ? open_setup(arguments, game, &level, setup) : STATUS_FAILED;
    source_free(&level);
    return status;
}

enum status cli_open_target(struct arguments *arguments, const char *target, struct setup **setup)
{
    const struct game *game = game_find(games_all, target);
    *setup = NULL;
    if (game)
        return open_setup(arguments, game, NULL, setup);
    if (!strpbrk(target, "./") && !file_exists(target))
        return cli_usage_error(arguments, "'%s' is neither a file nor a game (%s)", target,
                               game_names(games_all).text);
    return cli_open_file(arguments, target, setup);
}

enum status bench_start(struct bench *bench, struct arguments *arguments)
{
    return run_open(&bench->run, bench->setup->course, (size_t)arguments->level - 1,
                    arguments->seed, &arguments->diag)
               ? STATUS_OK
               : STATUS_FAILED;
}

enum status bench_open(struct bench *bench, struct arguments *arguments)
{
    *bench = (struct bench){0};
    enum status status = cli_open_target(arguments, arguments->words[0], &bench->setup);
    return bench->setup ? bench_start(bench, arguments) : status;
}

void bench_close(struct bench *bench)
{
    run_close(&bench->run);
    setup_free(bench->setup);
}

static void expand_words(struct arguments *arguments, const char *const *endings,
                         struct paths *paths)
{
    for (int i = 0; i < arguments->word_count; i++) {
        const char *word = arguments->words[i];
        size_t count = paths->count;
        if (!file_is_folder(word)) {
            paths_add(paths, word);
            continue;
        }
        file_list(word, endings, paths, &arguments->diag);
        if (paths->count == count)
            diag_error(&arguments->diag, (struct location){.file = word},
                       "there are no level files in this folder");
    }
}

enum status cli_for_each_file(struct arguments *arguments, const char *const *endings,
                              cli_file_job *job)
{
    struct paths paths = {0};
    expand_words(arguments, endings, &paths);
    enum status worst = arguments->diag.errors ? STATUS_FAILED : STATUS_OK;
    for (size_t i = 0; i < paths.count; i++) {
        cli_flush(arguments);
        enum status status = job(arguments, paths.items[i]);
        worst = status > worst ? status : worst;
    }
    paths_free(&paths);
    return worst;
}

void cli_print_result(const char *path, const char *result)
{
    struct buffer name = {0};
    buffer_add_printable(&name, path);
    printf("%s: %s\n", buffer_text(&name), result);
    buffer_free(&name);
}
