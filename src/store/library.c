#include "store/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/level.h"

static int compare_names(const void *a, const void *b)
{
    return text_compare_naturally(*(char *const *)a, *(char *const *)b);
}

static void add_folders_under(game_list games, const char *root, struct paths *folders)
{
    /* Most of these folders do not exist, and that is no fault. */
    struct diagnostics unwanted = {0};
    struct paths files = {0};
    size_t first = folders->count;
    course_list_under(games, root, course_level_endings, &files, &unwanted);
    for (size_t i = 0; i < files.count; i++) {
        char *folder = file_folder_of(files.items[i]);
        if (!paths_has(folders, folder) && !course_is_in_cast(files.items[i]))
            paths_add(folders, folder);
        free(folder);
    }
    if (folders->count > first)
        qsort(folders->items + first, folders->count - first, sizeof(char *), compare_names);
    paths_free(&files);
    diag_free(&unwanted);
}

/* Those that hold level files, each with its slash. The roots are taken in a ring from `first`. */
static struct paths list_folders(game_list games, const struct home *home, size_t first)
{
    struct paths folders = {0};
    struct paths roots = {0};
    for (size_t i = 0; i < home->level_folders.count; i++) {
        const char *root = home->level_folders.items[(first + i) % home->level_folders.count];
        if (paths_add_real(&roots, root))
            add_folders_under(games, root, &folders);
    }
    paths_free(&roots);
    return folders;
}

/* Levels that were merely dropped into a `levels` folder make no course. */
static bool is_drop_box(const struct home *home, const char *folder)
{
    for (size_t i = 0; i < home->level_folders.count; i++) {
        const char *root = home->level_folders.items[i];
        if (strlen(folder) == strlen(root) + 1 && text_starts_with_nocase(folder, root))
            return !course_folder_has_info(folder);
    }
    return false;
}

/* `taken` has a "GAME/NAME" for each course so far. */
static void make_name_unique(struct course *course, struct paths *taken)
{
    struct phrase stem = text_format("%s", course->name);
    for (int copy = 2; course_is_reserved(course->name) ||
                       paths_has(taken, course_shipped_folder(course->game, course->name).text);
         copy++)
        course_rename(course, text_format("%s-%d", stem.text, copy).text);
    paths_add(taken, course_shipped_folder(course->game, course->name).text);
}

static bool visit_shipped(game_list games, library_visitor *visit, void *context)
{
    bool goes_on = true;
    for (; *games; games++) {
        for (const char *const *name = course_shipped_names; *name && goes_on; name++) {
            struct course course;
            if (course_open_shipped(&course, *games, *name) && course.count)
                goes_on = visit(context, &course, NULL, false);
            course_close(&course);
        }
    }
    return goes_on;
}

/* With a `name`, only the folders whose course could be called so. */
static void visit_folders(game_list games, const struct home *home, const char *name,
                          library_visitor *visit, void *context)
{
    /* Tables, saves and progress go by name, so a new folder must not take an installed one's. */
    size_t first_installed = home->data ? 1 : 0;
    struct paths folders = list_folders(games, home, first_installed);
    struct paths taken = {0};
    bool goes_on = true;
    for (size_t i = 0; i < folders.count && goes_on; i++) {
        const char *folder = folders.items[i];
        struct course course = {0};
        course_set_name(&course, course_name_of_folder(folder).text);
        bool may_be_cut = strlen(course.name) + strlen("-99") >= sizeof course.name;
        if ((name && !may_be_cut && !text_starts_with_nocase(name, course.name)) ||
            is_drop_box(home, folder))
            continue;
        struct diagnostics unwanted = {0};
        enum folder_status status = course_open_folder(&course, games, folder, &unwanted);
        if (status <= FOLDER_FAULTY) {
            make_name_unique(&course, &taken);
            goes_on = visit(context, &course, folder, status == FOLDER_FAULTY);
        }
        course_close(&course);
        diag_free(&unwanted);
    }
    paths_free(&taken);
    paths_free(&folders);
}

void library_visit(game_list games, const struct home *home, library_visitor *visit, void *context)
{
    if (visit_shipped(games, visit, context))
        visit_folders(games, home, NULL, visit, context);
}

struct lookup {
    const struct game *game;
    struct course wanted; /* only its name */
    bool is_found;
    char *folder;
};

static bool look_at(void *context, const struct course *course, const char *folder, bool has_faults)
{
    struct lookup *lookup = context;
    (void)has_faults;
    lookup->is_found = text_equals(course->game->name, lookup->game->name) &&
                       text_equals(course->name, lookup->wanted.name);
    if (lookup->is_found)
        lookup->folder = memory_copy_text(folder);
    return !lookup->is_found;
}

bool library_find(game_list games, const struct home *home, const struct game *game,
                  const char *name, char **folder)
{
    struct lookup lookup = {.game = game};
    course_set_name(&lookup.wanted, name);
    struct course shipped;
    lookup.is_found = course_open_shipped(&shipped, game, name) && shipped.count;
    course_close(&shipped);
    if (!lookup.is_found)
        visit_folders(games, home, lookup.wanted.name, look_at, &lookup);
    *folder = lookup.folder;
    return lookup.is_found;
}

static bool is_loose(game_list games, const struct home *home, const char *folder)
{
    if (is_drop_box(home, folder))
        return true;
    if (course_folder_has_info(folder))
        return false;
    struct diagnostics unwanted = {0};
    struct course course;
    bool is_loose = course_open_folder(&course, games, folder, &unwanted) == FOLDER_LOOSE;
    course_close(&course);
    diag_free(&unwanted);
    return is_loose;
}

static bool may_be_for(game_list games, const struct game *game, const char *path)
{
    struct diagnostics unwanted = {0};
    struct source source = {0};
    bool is_read = file_read(path, SOURCE_MOST_BYTES, &source, &unwanted);
    const struct game *named = is_read ? level_find_game(games, source, &unwanted) : NULL;
    source_free(&source);
    diag_free(&unwanted);
    return is_read && (!named || named == game);
}

void library_list_lone(game_list games, const struct home *home, const struct game *game,
                       struct paths *paths)
{
    struct diagnostics unwanted = {0};
    struct paths folders = list_folders(games, home, 0);
    struct paths files = {0};
    for (size_t i = 0; i < folders.count; i++)
        if (is_loose(games, home, folders.items[i]))
            course_list_levels(games, folders.items[i], &files, &unwanted);
    for (size_t i = 0; i < files.count; i++)
        if (may_be_for(games, game, files.items[i]))
            paths_add(paths, files.items[i]);
    paths_free(&files);
    paths_free(&folders);
    diag_free(&unwanted);
}
