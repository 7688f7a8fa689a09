/* The half of file.h that looks through folders. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "store/file.h"

static bool has_ending(const char *name, const char *const *endings)
{
    while (*endings && !text_ends_with_nocase(name, *endings))
        endings++;
    return *endings != NULL;
}

/* With NULL for `folders`, the disk is asked only about names that match. */
static void list_one_folder(const char *path, const char *const *endings, struct paths *files,
                            struct paths *folders, struct diagnostics *diag)
{
    DIR *folder = opendir(*path ? path : ".");
    if (!folder) {
        file_fail(path, "list this folder", diag);
        return;
    }
    for (const struct dirent *item; (item = readdir(folder));) {
        /* Excel keeps a "~$NAME" beside each file that it has open. */
        if (item->d_name[0] == '.' || text_starts_with_nocase(item->d_name, "~$"))
            continue;
        bool is_wanted = has_ending(item->d_name, endings);
        if (!is_wanted && !folders)
            continue;
        char *inner = file_join(path, item->d_name);
        bool is_folder = file_is_folder(inner);
        if (is_folder ? folders != NULL : is_wanted)
            paths_add(is_folder ? folders : files, inner);
        free(inner);
    }
    closedir(folder);
}

void file_list_top(const char *folder, const char *const *endings, struct paths *paths,
                   struct diagnostics *diag)
{
    size_t first = paths->count;
    list_one_folder(folder, endings, paths, NULL, diag);
    paths_sort_from(paths, first);
}

void file_list(const char *folder, const char *const *endings, struct paths *paths,
               struct diagnostics *diag)
{
    size_t first = paths->count;
    struct paths folders = {0};
    struct paths visited = {0};
    paths_add(&folders, folder);
    for (size_t i = 0; i < folders.count; i++) {
        size_t known = folders.count;
        if (paths_add_real(&visited, folders.items[i]))
            list_one_folder(folders.items[i], endings, paths, &folders, diag);
        paths_sort_from(&folders, known);
    }
    paths_free(&folders);
    paths_free(&visited);
    paths_sort_from(paths, first);
}

static void walk_one_folder(const char *path, file_visitor *visit, void *context,
                            struct paths *folders, struct diagnostics *diag)
{
    DIR *folder = opendir(path);
    if (!folder && errno != ENOENT)
        file_fail(path, "list this folder", diag);
    for (const struct dirent *item; folder && (item = readdir(folder));) {
        char *inner = file_join(path, item->d_name);
        struct stat status;
        if (!text_equals(item->d_name, ".") && !text_equals(item->d_name, "..") &&
            stat(inner, &status) == 0 && visit(context, inner, &status) &&
            lstat(inner, &status) == 0 && S_ISDIR(status.st_mode))
            paths_add(folders, inner);
        free(inner);
    }
    if (folder)
        closedir(folder);
}

void file_walk(const char *folder, file_visitor *visit, void *context, struct diagnostics *diag)
{
    struct paths folders = {0};
    paths_add(&folders, folder);
    for (size_t i = 0; i < folders.count; i++)
        walk_one_folder(folders.items[i], visit, context, &folders, diag);
    paths_free(&folders);
}

static bool add_size(void *total, const char *path, const struct stat *status)
{
    (void)path;
    *(uint64_t *)total += S_ISREG(status->st_mode) ? (uint64_t)status->st_size : 0;
    return true;
}

uint64_t file_measure_folder(const char *folder)
{
    struct diagnostics unwanted = {0};
    uint64_t total = 0;
    file_walk(folder, add_size, &total, &unwanted);
    diag_free(&unwanted);
    return total;
}
