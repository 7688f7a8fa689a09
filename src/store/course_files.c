#include "store/course_files.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/cast_files.h"
#include "run/level_guess.h"
#include "run/level_sheet.h"

#define TEXT_ENDING ".txt"
#define MOST_ENDINGS 4
#define MOST_CAST_FILES 200

const char *const course_level_endings[] = {".tsv", ".csv", NULL};
static const char *const all_endings[] = {".tsv", ".csv", TEXT_ENDING, NULL};

struct phrase course_name_of_folder(const char *folder)
{
    size_t size = strlen(folder);
    while (size > 0 && folder[size - 1] == '/')
        size--;
    char *path = memory_copy(folder, size);
    const char *name = source_base_name(path);
    char *real = name[strspn(name, ".")] ? NULL : realpath(*folder ? folder : ".", NULL);
    struct phrase phrase = text_format("%s", real ? source_base_name(real) : name);
    free(real);
    free(path);
    return phrase;
}

typedef bool file_test(game_list games, struct source file);

/* False if it cannot be read. */
static bool file_passes(file_test *test, game_list games, const char *path)
{
    struct diagnostics unwanted = {0};
    struct source file = {0};
    bool passes = file_read(path, SOURCE_MOST_BYTES, &file, &unwanted) && test(games, file);
    source_free(&file);
    diag_free(&unwanted);
    return passes;
}

static bool is_text_table(game_list games, struct source file)
{
    while (*games && !cast_file_is_text_table(*games, file))
        games++;
    return *games != NULL;
}

bool course_is_in_cast(const char *path)
{
    char *folder = file_folder_of(path);
    bool is_plain = text_equals(folder, COURSE_CAST_FOLDER "/") ||
                    text_ends_with_nocase(folder, "/" COURSE_CAST_FOLDER "/");
    bool is_called_so = text_equals_nocase(course_name_of_folder(folder).text, COURSE_CAST_FOLDER);
    free(folder);
    /* Format 1 loads a level from there by any other path, as from inside that folder. */
    return is_plain || (is_called_so && !file_passes(level_guess_is_level, ONLY_GAME(NULL), path));
}

void course_warn_of_unused_cast(const char *folder, struct diagnostics *diag)
{
    static const char *const names[] = {COURSE_CAST_FOLDER, "Cast", "CAST"};
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(names) && !is_found; i++) {
        char *path = file_join(folder, names[i]);
        is_found = file_is_folder(path);
        if (is_found && i > 0)
            diag_warn(diag, (struct location){.file = path},
                      "no level uses this folder; name it '" COURSE_CAST_FOLDER
                      "', in small letters");
        free(path);
    }
}

/* Which of the two is the copy cannot be told, so the one that always counted still does. */
static bool warn_if_shadowed(const char *path, struct diagnostics *diag)
{
    bool is_shadowed = false;
    for (const char *const *ending = course_level_endings; *ending && !is_shadowed; ending++) {
        struct buffer other = {0};
        buffer_format(&other, "%.*s%s", (int)(strlen(path) - strlen(TEXT_ENDING)), path, *ending);
        is_shadowed = file_exists(other.bytes);
        if (is_shadowed)
            diag_warn(diag, (struct location){.file = path},
                      "this file is left out, as %s lies beside it; remove one of them",
                      source_base_name(other.bytes));
        buffer_free(&other);
    }
    return is_shadowed;
}

/* Frees `found`. */
static void add_sheets(game_list games, struct paths *found, struct paths *paths,
                       struct diagnostics *diag)
{
    for (size_t i = 0; i < found->count; i++) {
        const char *path = found->items[i];
        if (!text_ends_with_nocase(path, TEXT_ENDING) ||
            (file_passes(course_is_in_cast(path) ? is_text_table : level_guess_is_level, games,
                         path) &&
             !warn_if_shadowed(path, diag)))
            paths_add(paths, path);
    }
    paths_free(found);
}

void course_list_levels(game_list games, const char *folder, struct paths *paths,
                        struct diagnostics *diag)
{
    struct paths found = {0};
    file_list_top(folder, all_endings, &found, diag);
    add_sheets(games, &found, paths, diag);
}

void course_list_under(game_list games, const char *folder, const char *const *endings,
                       struct paths *paths, struct diagnostics *diag)
{
    const char *with_text[MOST_ENDINGS + 2] = {TEXT_ENDING};
    for (size_t i = 0; endings[i]; i++) {
        assert(i < MOST_ENDINGS);
        with_text[i + 1] = endings[i];
    }
    struct paths found = {0};
    file_list(folder, with_text, &found, diag);
    add_sheets(games, &found, paths, diag);
}

void course_list_cast(const struct game *game, const char *cast, struct paths *paths,
                      struct diagnostics *diag)
{
    struct paths found = {0};
    if (!*cast || file_is_folder(cast))
        file_list_top(cast, all_endings, &found, diag);
    if (found.count > MOST_CAST_FILES)
        diag_error(diag, (struct location){.file = cast}, "a cast has at most %d files",
                   MOST_CAST_FILES);
    for (size_t i = 0; i < found.count && found.count <= MOST_CAST_FILES; i++) {
        const char *path = found.items[i];
        if (!text_ends_with_nocase(path, TEXT_ENDING) ||
            !file_passes(is_text_table, ONLY_GAME(game), path) || !warn_if_shadowed(path, diag))
            paths_add(paths, path);
    }
    paths_free(&found);
}
