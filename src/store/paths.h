/* A list of paths, or of other names. */
#ifndef RICOTTY_STORE_PATHS_H
#define RICOTTY_STORE_PATHS_H

#include <stdbool.h>
#include <stddef.h>

/* Owns its items. A zeroed struct is empty and ready. */
struct paths {
    char **items;
    size_t count, capacity;
};

void paths_add(struct paths *paths, const char *path);
/* Adds where the path really leads, and says whether that was not among them yet. */
bool paths_add_real(struct paths *paths, const char *path);
void paths_free(struct paths *paths);
bool paths_has(const struct paths *paths, const char *path);

/* These go by the order of strcmp(). The first leaves the items before `first` alone. */
void paths_sort_from(struct paths *paths, size_t first);
void paths_sort_unique(struct paths *paths);
/* Its index, or the count if it is not there. */
size_t paths_find_sorted(const struct paths *paths, const char *path);

#endif
