/* Who is who in a kiosk: the table that binds keys to names, and all the names that are taken. */
#ifndef RICOTTY_KIOSK_ROSTER_H
#define RICOTTY_KIOSK_ROSTER_H

#include "kiosk/ssh_key.h"
#include "store/home.h"

#define ROSTER_FILE "keys.tsv"

enum origin { ORIGIN_WALK_IN, ORIGIN_ADOPTED };

struct member {
    char *name, *key;
    enum origin origin;
    char since[40]; /* see calendar_show_moment() */
};

/* A zeroed struct is empty and ready. */
struct roster {
    struct member *members;
    size_t count, capacity;
    bool is_sound; /* if not, it has only the rows that could be read, and cannot be saved */
};

/* Whoever looks a name up in order to use it, or changes one, holds this lock meanwhile. Returns
 * false after reporting that it stays busy; see lock_take_folder(). */
bool roster_lock(const char *folder, int *lock, struct diagnostics *diag);

void roster_load(struct roster *roster, const char *folder, struct diagnostics *diag);
bool roster_save(const struct roster *roster, const char *folder, struct diagnostics *diag);
void roster_free(struct roster *roster);

/* NULL if the key has no name. */
const struct member *roster_find_key(const struct roster *roster, const struct ssh_key *key);
/* One who has walked in under that name, in any case; or NULL. */
const struct member *roster_find_walk_in(const struct roster *roster, const char *name);
void roster_add(struct roster *roster, const char *name, const struct ssh_key *key,
                enum origin origin);
/* How many have walked in during the last hour. */
int32_t roster_count_newcomers(const struct roster *roster);

/* Adds every name that has a key, a folder, a score or a ruling, sorted, and each once. */
void roster_list_names(const struct roster *roster, const char *folder, struct paths *names,
                       struct diagnostics *diag);
/* Adds only those that have a folder. */
void roster_list_folders(const char *folder, struct paths *names, struct diagnostics *diag);

#endif
