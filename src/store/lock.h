/* One lock for each data folder, held while a file in it is read, changed and written back. */
#ifndef RICOTTY_STORE_LOCK_H
#define RICOTTY_STORE_LOCK_H

#include "base/diag.h"

/* In milliseconds. A holder needs about one, so a player never waits noticeably. */
#define LOCK_BRIEF_WAIT 40
#define LOCK_LONG_WAIT 10000

/* Makes the folder if need be, and waits at most that long. Returns a handle, or -1, and then
 * nothing may be written. A lock that is merely busy is no fault, and is not reported. */
int lock_take(const char *folder, int patience, struct diagnostics *diag);
/* -1 is harmless. */
void lock_release(int lock);

#endif
