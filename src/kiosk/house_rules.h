/* What the operator writes for all guests: the limits in kiosk.ini, and the message of the day. */
#ifndef RICOTTY_KIOSK_HOUSE_RULES_H
#define RICOTTY_KIOSK_HOUSE_RULES_H

#include "data/source.h"

#define HOUSE_RULES_FILE "kiosk.ini"
#define HOUSE_MESSAGE_FILE "motd.txt"
#define HOUSE_MESSAGE_ROWS 4

/* 0 is no limit, except for new names. */
struct house_rules {
    struct {
        int32_t sessions, sessions_each, new_names;
        int32_t disk_each; /* MiB */
        int32_t crowd;     /* sessions, from which on all get fewer frames */
    } limits;
};

/* Reads what it can over the defaults. Those refuse nothing to a guest whom --player names,
 * since many may share that name. */
void house_rules_parse(struct house_rules *rules, bool is_walk_in, struct source source,
                       struct diagnostics *diag);
void house_rules_load(struct house_rules *rules, bool is_walk_in, const char *folder,
                      struct diagnostics *diag);

/* Printable, to be freed; "" if there is none. */
char *house_message_load(const char *folder, struct diagnostics *diag);

#endif
