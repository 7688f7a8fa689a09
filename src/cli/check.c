/* `ricotty check`: every fault of levels, tuning, themes and settings. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

#include "base/memory.h"
#include "data/shipped.h"
#include "run/cast_files.h"
#include "store/course_folder.h"

/* The game that has a table of this file's name, or else the first that has a cast at all. */
static const struct game *find_game_of_cast(const char *path)
{
    const struct game *found = NULL;
    for (game_list game = games_all; *game; game++)
        for (const char *const *table = (*game)->cast_tables; table && *table; table++)
            if (!found || text_starts_with_nocase(source_base_name(path), *table))
                found = *game;
    return found;
}

/* The folder that holds a cast's own, to be freed. */
static char *folder_above(const char *cast)
{
    return text_ends_with_nocase(cast, COURSE_CAST_FOLDER "/")
               ? memory_copy(cast, strlen(cast) - strlen(COURSE_CAST_FOLDER "/"))
               : file_join(cast, "..");
}

/* A cast is checked whole, by loading the game's template as if it lay beside that folder. */
static void check_table(const struct game *game, const char *path, struct diagnostics *diag)
{
    struct source template = *shipped_find("templates", text_format("%s.tsv", game->name).text);
    char *cast = file_folder_of(path);
    char *above = folder_above(cast);
    struct course course = {.game = game};
    struct diagnostics all = {0};
    course_read_ini_files(&course, above, diag);
    course_read_cast(&course, cast, diag);
    course_warn_of_unused_cast(above, diag);
    if (!diag->errors)
        level_free(level_load(&course, template, &(struct layers){0}, &all));
    diag_take_of_file(diag, &all, path);
    diag_free(&all);
    course_close(&course);
    free(above);
    free(cast);
}

static struct phrase check_cast(const char *path, struct diagnostics *diag)
{
    const struct game *game = find_game_of_cast(path);
    struct source file = {0};
    if (!file_read(path, SOURCE_MOST_BYTES, &file, diag))
        return (struct phrase){""};
    if (text_ends_with_nocase(path, ".txt") && !cast_file_is_text_table(game, file))
        diag_error(diag, (struct location){.file = path},
                   "art is checked with the level or table that names it");
    else
        check_table(game, path, diag);
    source_free(&file);
    return text_format("%s cast", game->name);
}

static enum status conclude(struct arguments *arguments, const char *path, struct phrase what)
{
    bool is_good = arguments->diag.errors == 0;
    cli_flush(arguments);
    if (is_good)
        cli_print_result(path, text_format("ok (%s)", what.text).text);
    return is_good ? STATUS_OK : STATUS_FAILED;
}

static struct phrase describe_level(const struct level *level)
{
    return text_format("%s level, %d x %d", level->game->name, level->size.columns,
                       level->size.rows);
}

static enum status check_file(struct arguments *arguments, const char *path)
{
    struct phrase what = {""};
    enum status status = STATUS_OK;
    if (text_ends_with_nocase(path, ".ini")) {
        what = check_ini_file(path, &arguments->diag);
    } else if (course_is_in_cast(path)) {
        what = check_cast(path, &arguments->diag);
    } else {
        struct bench bench = {0};
        status = cli_open_path(arguments, path, &bench.setup);
        if (status == STATUS_OK && bench_start(&bench, arguments) == STATUS_OK)
            what = describe_level(bench.run.level);
        bench_close(&bench);
    }
    enum status result = conclude(arguments, path, what);
    return status == STATUS_USAGE ? status : result;
}

/* The faults of the course's INI files are theirs, and those of its cast are told once. */
static enum status check_level_of(struct arguments *arguments, const struct course *course,
                                  const struct layers *layers, const struct source *file,
                                  struct diagnostics *told)
{
    struct diagnostics all = {0};
    struct level *level = level_load(course, *file, layers, &all);
    for (size_t i = 0; i < all.count; i++) {
        const struct source *ini =
            bundle_find(course->files, source_base_name(all.items[i].location.file));
        if ((ini && text_equals(ini->name, all.items[i].location.file)) ||
            diag_contains(told, &all.items[i]))
            continue;
        diag_add(&arguments->diag, &all.items[i]);
        if (course_is_in_cast(all.items[i].location.file))
            diag_add(told, &all.items[i]);
    }
    struct phrase what = level ? describe_level(level) : text_format("but for its course's errors");
    level_free(level);
    diag_free(&all);
    return conclude(arguments, file->name, what);
}

static enum status check_course(struct arguments *arguments, const char *folder)
{
    struct paths files = {0};
    bool is_good = true;
    file_list_top(folder, (const char *[]){".ini", NULL}, &files, &arguments->diag);
    for (size_t i = 0; i < files.count; i++)
        is_good &= check_file(arguments, files.items[i]) == STATUS_OK;
    paths_free(&files);

    struct diagnostics reported = {0};
    struct diagnostics told = {0};
    struct course course;
    struct setup *players_files = NULL;
    enum status status = STATUS_OK;
    if (course_open_folder(&course, games_all, folder, &reported) <= FOLDER_FAULTY)
        status = cli_open_target(arguments, course.game->name, &players_files);
    for (size_t i = 0; i < course.count && players_files; i++) {
        const struct source *file = &course.levels[i];
        /* One that came up empty may not have been readable, which only reading it again tells. */
        is_good &=
            (file->size ? check_level_of(arguments, &course, &players_files->layers, file, &told)
                        : check_file(arguments, file->name)) == STATUS_OK;
    }
    setup_free(players_files);
    course_close(&course);
    diag_free(&reported);
    diag_free(&told);
    return is_good || status != STATUS_OK ? status : STATUS_FAILED;
}

static enum status check_path(struct arguments *arguments, const char *path)
{
    return file_is_folder(path) ? check_course(arguments, path) : check_file(arguments, path);
}

enum status command_check(struct arguments *arguments)
{
    static const char *const endings[] = {".tsv", ".csv", ".ini", NULL};
    return cli_for_each_file(arguments, endings, check_path);
}
