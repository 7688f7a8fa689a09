/* Letting a guest in: who they are, and whether they may. Each refusal is a polite sentence for
 * the guest, with no path in it; its reason goes to the log. */
#ifndef RICOTTY_KIOSK_ADMISSION_H
#define RICOTTY_KIOSK_ADMISSION_H

#include "kiosk/house_rules.h"
#include "kiosk/presence.h"
#include "kiosk/ssh_key.h"

/* So that a name is never cut short in a match. */
#define ADMISSION_LONGEST_NAME SCENE_NAME_COLUMNS
#define ADMISSION_OUT_OF_ORDER "Sorry, the arcade is out of order. Its operator has been told."
#define ADMISSION_BANNED "Sorry, you have been banned from this arcade."

struct admission {
    struct home *home; /* borrowed; it becomes the guest's own as soon as they have a name */
    struct house_rules rules;
    struct ssh_key key;
    char name[HOME_LONGEST_NAME + 1]; /* "" until then */
    struct presence presence;
};

/* For a guest whom the operator has named, or with NULL for the one whose key is in the file
 * `auth_path`. Returns a refusal, or "". Close it either way. */
struct phrase admission_open(struct admission *admission, struct home *home, const char *player,
                             const char *auth_path);
/* Gives a new guest that name. Returns why not, or "". */
struct phrase admission_claim(struct admission *admission, const char *name);
void admission_close(struct admission *admission);

#endif
