/* From the words of a command line to games, files and runs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "run/pilot.h"
#include "store/library.h"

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
    if (arguments->request.is_for_two && !course->game->match)
        return cli_usage_error(arguments, "%s is for one player", course->game->name);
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

struct course_names {
    const struct game *game;
    struct suggestion suggestion;
};

static bool offer_name(void *context, const struct course *course, const char *folder,
                       bool has_faults)
{
    struct course_names *names = context;
    (void)folder, (void)has_faults;
    if (!names->game || course->game == names->game)
        suggestion_offer(&names->suggestion, course->name);
    return true;
}

enum status cli_check_course(struct arguments *arguments, const struct game *game)
{
    bool is_found = !arguments->course;
    for (game_list each = games_all; *each && !is_found; each++) {
        char *folder = NULL;
        const struct game *table =
            arguments->request.is_for_two && (*each)->for_two ? (*each)->for_two : *each;
        is_found = (!game || *each == game) &&
                   library_find(games_all, &arguments->home, table, arguments->course, &folder);
        free(folder);
    }
    if (is_found)
        return STATUS_OK;
    if (text_equals_nocase(arguments->course, COURSE_VERSUS) && !arguments->request.is_for_two)
        return cli_usage_error(arguments, "the course '" COURSE_VERSUS "' goes with --players 2");
    struct course_names names = {game, {.typed = arguments->course}};
    library_visit(games_all, &arguments->home, offer_name, &names);
    suggestion_offer(&names.suggestion, COURSE_DAILY);
    suggestion_offer(&names.suggestion, COURSE_ENDLESS);
    diag_unknown(&arguments->diag, (struct location){.file = "ricotty"},
                 game ? text_format("%s course", game->name).text : "course", &names.suggestion);
    return STATUS_USAGE;
}

static struct setup_source source_of(const struct arguments *arguments)
{
    return (struct setup_source){games_all, &arguments->home, &arguments->request};
}

static enum status finish_opening(struct arguments *arguments, struct setup **setup)
{
    enum status status = *setup ? check_options(arguments, &(*setup)->course) : STATUS_FAILED;
    if (status != STATUS_OK) {
        setup_free(*setup);
        *setup = NULL;
    }
    return status;
}

enum status cli_open_path(struct arguments *arguments, const char *path, struct setup **setup)
{
    *setup = NULL;
    if (arguments->course)
        return cli_usage_error(arguments, "--course goes with a game's name, not with '%s'", path);
    *setup = setup_open_path(source_of(arguments), path, &arguments->diag);
    return finish_opening(arguments, setup);
}

enum status cli_open_target(struct arguments *arguments, const char *target, struct setup **setup)
{
    const struct game *game = game_find(games_all, target);
    *setup = NULL;
    if (!game && !strpbrk(target, "./") && !file_exists(target))
        return cli_usage_error(arguments, "'%s' is neither a file nor a game (%s)", target,
                               game_names(games_all).text);
    if (!game)
        return cli_open_path(arguments, target, setup);
    if (cli_check_course(arguments, game) != STATUS_OK)
        return STATUS_USAGE;
    /* A bare name has always meant classic, but for two players it means their usual course. */
    bool means_classic = !arguments->course && !arguments->request.is_for_two;
    *setup = setup_open_named(source_of(arguments), game,
                              means_classic ? COURSE_CLASSIC : arguments->course, &arguments->diag);
    return finish_opening(arguments, setup);
}

enum status cli_check_levels(struct arguments *arguments, const struct setup *setup)
{
    const struct course *course = &setup->course;
    for (size_t i = 0; i < course->count && course->kind == COURSE_FOLDER; i++)
        level_add_errors(course, i, &setup->layers, &arguments->diag);
    return arguments->diag.errors ? STATUS_FAILED : STATUS_OK;
}

enum status cli_find_player(struct arguments *arguments, const struct game *game, enum flag option,
                            const char *name, const struct player **player)
{
    *player = pilot_find_player(game, name ? name : game->playtest->players[SKILL_ORDINARY].name);
    if (*player)
        return STATUS_OK;
    struct phrase names = text_format("%s", game->playtest->players->name);
    for (const struct player *each = game->playtest->players + 1; each->name; each++)
        names = text_list_with(names.text, each->name, !each[1].name);
    return cli_usage_error(arguments, "%s takes %s in %s, not '%s'", options_name(option).text,
                           names.text, game->name, name);
}

enum status bench_start(struct bench *bench, struct arguments *arguments)
{
    return setup_start(bench->setup, &bench->run, (size_t)arguments->level - 1, arguments->seed,
                       &arguments->diag)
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

/* Each course stands where its first file would. */
static void add_courses_for_files(const struct paths *files, struct paths *paths)
{
    struct paths courses = {0};
    char *plain = NULL; /* the last folder that was found to be none */
    for (size_t i = 0; i < files->count; i++) {
        char *folder = file_folder_of(files->items[i]);
        if ((plain && text_equals(folder, plain)) || !course_folder_has_info(folder)) {
            paths_add(paths, files->items[i]);
            free(plain);
            plain = memory_copy_text(folder);
        } else if (paths_add_real(&courses, folder)) {
            paths_add(paths, folder);
        }
        free(folder);
    }
    free(plain);
    paths_free(&courses);
}

static void expand_words(struct arguments *arguments, const char *const *endings,
                         struct paths *paths)
{
    for (int i = 0; i < arguments->word_count; i++) {
        const char *word = arguments->words[i];
        struct paths files = {0};
        if (!file_is_folder(word)) {
            paths_add(paths, word);
            continue;
        }
        course_list_under(games_all, word, endings, &files, &arguments->diag);
        if (files.count == 0)
            diag_error(&arguments->diag, (struct location){.file = word},
                       "there are no level files in this folder");
        add_courses_for_files(&files, paths);
        paths_free(&files);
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
