/* Where a user's files live, by the XDG convention. */
#ifndef RICOTTY_STORE_HOME_H
#define RICOTTY_STORE_HOME_H

#include "store/file.h"

#define HOME_PLAYERS "players"
#define HOME_LONGEST_NAME 24
#define HOME_NAME_RULE "1 to 24 letters, digits, '_', '-' or '.', with a letter or digit first"

/* Takes one line for the operator. */
typedef void home_logger(enum severity severity, const char *line);

/* Owned. A folder is NULL if the environment gives no place for it; it need not exist yet. */
struct home {
    char *config, *data;
    char *shared;               /* where the scores are, if not with the data */
    struct paths level_folders; /* the user's own first, then those of installed packs */
    home_logger *log;           /* or NULL */
};

void home_find(struct home *home);
/* The same for a hosted arcade in `folder`. `player` is a checked name, or NULL for the host. */
void home_find_hosted(struct home *home, const char *folder, const char *player);
bool home_is_player_name(const char *name);

/* The folder with the scores, or NULL. */
const char *home_of_scores(const struct home *home);

void home_free(struct home *home);

/* Creates the folder that the file `name` in `folder`, which may be NULL, would lie in. */
bool home_make_folder(const char *folder, const char *name, struct diagnostics *diag);
/* Replaces the file `name` in `folder`, which may be NULL and is created if need be. */
bool home_write(const char *folder, const char *name, const struct buffer *text,
                struct diagnostics *diag);

bool home_move(const char *folder, const char *name, const char *new_name,
               struct diagnostics *diag);
/* Adds "INNER/NAME" for each file with that ending in the folder `inner`, if there is one. */
void home_list(const char *folder, const char *inner, const char *ending, struct paths *names);
/* Removes it, if it is there. */
void home_remove(const char *folder, const char *name);

/* In bytes; 0 if it is not there. */
uint64_t home_size(const char *folder, const char *name);

/* When it was last written, in seconds; 0 if it is not there. */
int64_t home_written_at(const char *folder, const char *name);

/* Reads the file `name` in `folder`, which may be NULL, if it is there. */
enum file_status home_read(const char *folder, const char *name, size_t limit,
                           struct source *source, struct diagnostics *diag);

#endif
