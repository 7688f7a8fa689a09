/* Locks that nobody waits long for. Each data folder has one, held while a file in it is read,
 * changed and written back. */
#ifndef RICOTTY_STORE_LOCK_H
#define RICOTTY_STORE_LOCK_H

#include "base/diag.h"

/* In milliseconds. A holder needs about one, so a player never waits noticeably. */
#define LOCK_BRIEF_WAIT 40
#define LOCK_LONG_WAIT 10000

/* Makes the folder if need be, and waits at most that long. Returns a handle, or -1, and then
 * nothing may be written. A lock that is merely busy is no fault, and is not reported. */
int lock_take(const char *folder, int patience, struct diagnostics *diag);
/* A lock on a folder itself, which needs no room on the disk. Returns false if it stays busy. Where
 * folders cannot be locked it returns true, and the handle is -1 or holds nothing. */
bool lock_take_folder(const char *path, int patience, int *lock);
/* The same for the folder `inner` of `outer`, which is made if it can be. It waits long, and
 * reports one that stays busy. */
bool lock_take_inner_folder(const char *outer, const char *inner, int *lock,
                            struct diagnostics *diag);
/* -1 is harmless. */
void lock_release(int lock);

#endif
