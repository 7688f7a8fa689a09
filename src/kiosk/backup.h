/* A copy of a kiosk's folder, made while people play, that can take its place. */
#ifndef RICOTTY_KIOSK_BACKUP_H
#define RICOTTY_KIOSK_BACKUP_H

#include "base/diag.h"

/* Into a folder that is not there yet, and that gets its name only once it is whole. Files keep
 * their times and permissions, and for root their owners. `*count` is of the files. */
bool backup_make(const char *folder, const char *copy, size_t *count, struct diagnostics *diag);

#endif
