#include "store/course_folder.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "run/level.h"
#include "run/level_sheet.h"

static const char *const ini_names[] = {
    COURSE_INFO_FILE,        "tuning.ini", "easy.ini", "hard.ini", "theme.ini",
    "theme-colourblind.ini", NULL};

bool course_owns_file(const char *path)
{
    return text_index_nocase(ini_names, source_base_name(path)) >= 0;
}

/* None without a course.ini. They are listed, not looked up, so that any letter case will do. */
static void list_ini_files(const char *folder, struct paths *paths)
{
    struct diagnostics unwanted = {0};
    struct paths all = {0};
    bool has_info = false;
    file_list_top(folder, (const char *[]){".ini", NULL}, &all, &unwanted);
    for (size_t i = 0; i < all.count; i++)
        has_info |= text_equals_nocase(source_base_name(all.items[i]), COURSE_INFO_FILE);
    for (size_t i = 0; i < all.count && has_info; i++)
        if (course_owns_file(all.items[i]))
            paths_add(paths, all.items[i]);
    paths_free(&all);
    diag_free(&unwanted);
}

bool course_folder_has_info(const char *folder)
{
    struct paths paths = {0};
    list_ini_files(folder, &paths);
    bool has_info = paths.count > 0;
    paths_free(&paths);
    return has_info;
}

void course_list_surroundings(const struct game *game, const char *folder, struct paths *paths)
{
    struct diagnostics unwanted = {0};
    char *cast = file_join(folder, COURSE_CAST_FOLDER);
    list_ini_files(folder, paths);
    course_list_cast(game, cast, paths, &unwanted);
    free(cast);
    diag_free(&unwanted);
}

/* Frees the paths. */
static void read_into(struct source **bundle, struct paths *paths, struct diagnostics *diag)
{
    for (size_t i = 0; i < paths->count; i++) {
        struct source file = {0};
        if (file_read(paths->items[i], SOURCE_MOST_BYTES, &file, diag))
            bundle_add(bundle, file);
        source_free(&file);
    }
    paths_free(paths);
}

void course_read_cast(struct course *course, const char *cast, struct diagnostics *diag)
{
    struct paths paths = {0};
    course_list_cast(course->game, cast, &paths, diag);
    read_into(&course->cast, &paths, diag);
}

void course_read_ini_files(struct course *course, const char *folder, struct diagnostics *diag)
{
    struct paths paths = {0};
    list_ini_files(folder, &paths);
    read_into(&course->files, &paths, diag);
    course_read_info(course, diag);
}

void course_read_surroundings(struct course *course, const char *folder, struct diagnostics *diag)
{
    course_read_ini_files(course, folder, diag);
    if (course->game && course->game->cast_tables) {
        char *cast = file_join(folder, COURSE_CAST_FOLDER);
        course_read_cast(course, cast, diag);
        course_warn_of_unused_cast(folder, diag);
        free(cast);
    }
}

bool course_open_level(struct course *course, game_list games, const char *path,
                       struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    struct source level = {0};
    const struct game *game = file_read(path, SOURCE_MOST_BYTES, &level, diag)
                                  ? level_find_game(games, level, diag)
                                  : NULL;
    course_open_lone(course, game, game ? &level : NULL);
    char *folder = file_folder_of(path);
    if (game)
        course_read_surroundings(course, folder, diag);
    free(folder);
    source_free(&level);
    return diag->errors == errors;
}

struct candidate {
    struct source source;    /* empty if it cannot be read, which loading it will then show */
    const struct game *game; /* NULL if it does not say */
    int32_t number;
};

static struct candidate read_candidate(game_list games, const char *path, struct diagnostics *diag)
{
    struct diagnostics unwanted = {0};
    struct candidate candidate = {.number = INT32_MAX};
    struct sheet sheet;
    if (!file_read(path, SOURCE_MOST_BYTES, &candidate.source, diag)) {
        candidate.source = source_copy((struct source){path, "", 0});
    } else if (level_sheet_parse(&sheet, candidate.source, games, &unwanted)) {
        const struct row *number = level_file_peek(&sheet, "number");
        if (number)
            number_parse_int(row_cell(number, 1), 1, INT32_MAX, &candidate.number);
        candidate.game = level_find_game_of_sheet(games, &sheet, &unwanted);
        sheet_free(&sheet);
    }
    diag_free(&unwanted);
    return candidate;
}

static int compare_candidates(const void *first, const void *second)
{
    const struct candidate *a = first;
    const struct candidate *b = second;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return text_compare_naturally(a->source.name, b->source.name);
}

/* The game that most of them are for. `*other` is one more that some are for, or NULL. */
static const struct game *find_main_game(game_list games, const struct candidate *candidates,
                                         size_t count, const struct game **other)
{
    const struct game *main_game = NULL;
    size_t most = 0;
    for (; *games; games++) {
        size_t votes = 0;
        for (size_t i = 0; i < count; i++)
            votes += candidates[i].game == *games;
        if (votes)
            *other = votes > most ? main_game : *games;
        if (votes > most) {
            main_game = *games;
            most = votes;
        }
    }
    return main_game;
}

/* Returns false if they are more than a course may hold. */
static bool read_levels(struct course *course, game_list games, const struct paths *paths,
                        const struct game **other, struct diagnostics *diag)
{
    if (paths->count > COURSE_MOST_LEVELS)
        return false;
    struct candidate *candidates = memory_zeroed(paths->count, sizeof *candidates);
    size_t bytes = 0;
    for (; course->count < paths->count && bytes <= COURSE_MOST_BYTES; course->count++) {
        candidates[course->count] = read_candidate(games, paths->items[course->count], diag);
        bytes += candidates[course->count].source.size;
    }
    course->game = find_main_game(games, candidates, course->count, other);
    qsort(candidates, course->count, sizeof *candidates, compare_candidates);
    course->levels = memory_zeroed(course->count + 1, sizeof *course->levels);
    for (size_t i = 0; i < course->count; i++)
        course->levels[i] = candidates[i].source;
    free(candidates);
    return bytes <= COURSE_MOST_BYTES;
}

enum folder_status course_open_folder(struct course *course, game_list games, const char *folder,
                                      struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    struct location location = {.file = *folder ? folder : "."};
    struct paths paths = {0};
    const struct game *other = NULL;
    *course = (struct course){.kind = COURSE_FOLDER};
    course_set_name(course, course_name_of_folder(folder).text);
    course_list_levels(games, folder, &paths, diag);
    bool fits = read_levels(course, games, &paths, &other, diag);
    paths_free(&paths);
    course_read_surroundings(course, folder, diag);

    if (!fits) {
        diag_error(diag, location, "a course has at most %d levels and %zu MiB", COURSE_MOST_LEVELS,
                   COURSE_MOST_BYTES >> 20);
        return FOLDER_LOOSE;
    }
    if (course->count == 0) {
        diag_error(diag, location, "there are no level files in this folder itself");
        return FOLDER_EMPTY;
    }
    if (!course->game) {
        level_find_game(games, course->levels[0], diag);
        return FOLDER_LOOSE;
    }
    /* With a course.ini it is meant as a course, so a level of another game is that level's fault.
     */
    if (other && bundle_count(course->files) == 0) {
        diag_error(
            diag, location,
            "this folder has levels of both %s and %s, so it is no course; name one of its files",
            course->game->name, other->name);
        return FOLDER_LOOSE;
    }
    return diag->errors == errors ? FOLDER_COURSE : FOLDER_FAULTY;
}
