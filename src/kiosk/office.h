/* What the operator does to names. Each returns false after reporting why it has not done all. */
#ifndef RICOTTY_KIOSK_OFFICE_H
#define RICOTTY_KIOSK_OFFICE_H

#include "rules/game.h"
#include "store/home.h"

/* The name that is meant: as it is typed, or else the only one that differs just in case. */
bool office_find_player(const char *folder, const char *typed, struct phrase *name,
                        struct diagnostics *diag);

/* Ends the player's sessions too, and counts them. */
bool office_ban(const char *folder, const char *name, size_t *ended, struct diagnostics *diag);
bool office_unban(const char *folder, const char *name, struct diagnostics *diag);

/* Ends the player's sessions, and moves their keys, folder, scores and rulings. The old name stays
 * reserved. If it is cut short, doing it again finishes it. */
bool office_rename(const char *folder, game_list games, const char *old, const char *new,
                   struct diagnostics *diag);

struct adoption {
    size_t bound, known; /* keys that have just got their name, and that had it already */
};
/* Binds each key of an authorized_keys file to the name that its command gives. A bad line costs
 * only itself. */
bool office_adopt(const char *folder, struct source keys, struct adoption *adoption,
                  struct diagnostics *diag);

/* Keeps a rename and a backup apart; see lock_take_folder(). */
bool office_lock(const char *folder, int *lock, struct diagnostics *diag);

#endif
