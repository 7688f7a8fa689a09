/* Keeping a home's folders usable by those whom its outer folder lets in. */
#ifndef RICOTTY_STORE_ACCESS_H
#define RICOTTY_STORE_ACCESS_H

#include "store/home.h"

/* Makes root, for good, the user who owns the folder with the scores, so that it leaves no file
 * there that the owner cannot use. Any other user stays as they are. */
bool access_act_as_owner(const struct home *home, struct diagnostics *diag);

/* Makes a kiosk's folder, and the player's as open as that. Reports the first folder of any home
 * that shuts this user out, with the command that mends it. */
void access_prepare(const struct home *home, struct diagnostics *diag);

/* Warns of what root has left in a kiosk's folder that its players cannot use. */
void access_warn_of_roots_files(const char *kiosk, struct diagnostics *diag);
/* Reports all that they cannot use, whoever left it, and a folder that is too open. */
void access_check_kiosk(const char *kiosk, struct diagnostics *diag);

#endif
