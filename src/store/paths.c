#include "store/paths.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

void paths_add(struct paths *paths, const char *path)
{
    paths->items = memory_reserve(paths->items, &paths->capacity, paths->count + 1, sizeof(char *));
    paths->items[paths->count++] = memory_copy_text(path);
}

/* Links can lead to one folder by many ways, or round in a loop. */
bool paths_add_real(struct paths *paths, const char *path)
{
    char *real = realpath(path, NULL);
    bool is_first = !real || !paths_has(paths, real);
    if (real && is_first)
        paths_add(paths, real);
    free(real);
    return is_first;
}

void paths_free(struct paths *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
    *paths = (struct paths){0};
}

/* From the end, where a list that is being built has the likeliest. */
bool paths_has(const struct paths *paths, const char *path)
{
    for (size_t i = paths->count; i-- > 0;)
        if (text_equals(paths->items[i], path))
            return true;
    return false;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void paths_sort_from(struct paths *paths, size_t first)
{
    if (paths->count > first)
        qsort(paths->items + first, paths->count - first, sizeof(char *), compare_paths);
}

void paths_sort_unique(struct paths *paths)
{
    size_t kept = 0;
    paths_sort_from(paths, 0);
    for (size_t i = 0; i < paths->count; i++) {
        if (kept && text_equals(paths->items[kept - 1], paths->items[i]))
            free(paths->items[i]);
        else
            paths->items[kept++] = paths->items[i];
    }
    paths->count = kept;
}

size_t paths_find_sorted(const struct paths *paths, const char *path)
{
    char **found = paths->count ? bsearch(&path, paths->items, paths->count, sizeof *paths->items,
                                          compare_paths)
                                : NULL;
    return found ? (size_t)(found - paths->items) : paths->count;
}
