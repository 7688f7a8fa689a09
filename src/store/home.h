/* Where a user's files live, by the XDG convention. */
#ifndef RICOTTY_STORE_HOME_H
#define RICOTTY_STORE_HOME_H

#include "store/file.h"

/* Owned. A folder is NULL if the environment gives no place for it; it need not exist yet. */
struct home {
    char *config, *data;
    char *shared;               /* where the scores are, if not with the data */
    struct paths level_folders; /* the user's own first, then those of installed packs */
};

void home_find(struct home *home);
/* The same for a hosted arcade in `folder`. `player` is a checked name, or NULL for the host. */
void home_find_hosted(struct home *home, const char *folder, const char *player);
bool home_is_player_name(const char *name);

/* A borrowed view whose data folder is the one with the scores. */
struct home home_of_scores(const struct home *home);

void home_free(struct home *home);

/* Replaces the file `name` in `folder`, which may be NULL and is created if need be. */
bool home_write(const char *folder, const char *name, const struct buffer *text,
                struct diagnostics *diag);

/* Removes it, if it is there. */
void home_remove(const char *folder, const char *name);

/* In bytes; 0 if it is not there. */
uint64_t home_size(const char *folder, const char *name);

/* When it was last written, in seconds; 0 if it is not there. */
int64_t home_written_at(const char *folder, const char *name);

/* Reads the file `name` in `folder`, which may be NULL, if it is there. */
enum file_status home_read(const char *folder, const char *name, size_t limit,
                           struct source *source, struct diagnostics *diag);

/* Waits until no other process holds the data folder's lock, and takes it. Returns a handle for
 * home_unlock(). If no lock can be had then nothing can be written either, so it goes unreported.
 */
int home_lock(const struct home *home);
void home_unlock(int lock);

#endif
