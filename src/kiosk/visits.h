/* The sessions of a kiosk, each with a door in the folder `sessions`. */
#ifndef RICOTTY_KIOSK_VISITS_H
#define RICOTTY_KIOSK_VISITS_H

#include "peer/door.h"
#include "store/home.h"

#define VISITS_FOLDER "sessions"

struct visit {
    struct door_name door;
    struct word edition;
    char name[HOME_LONGEST_NAME + 1]; /* "" until a new guest has one */
    int32_t process;
    struct word since; /* see calendar_show_moment() */
    /* The rest is known only of this edition. */
    int32_t watchers; /* or WIRE_NO_WATCHERS */
    struct word game; /* "" in the menus */
    char doing[80];   /* in that game */
};

/* A zeroed struct is empty and ready. */
struct visits {
    struct visit *items; /* the oldest first */
    size_t count, capacity;
};

/* In place of those that it had. */
void visits_list(struct visits *visits, const char *folder);
void visits_free(struct visits *visits);
size_t visits_count_of(const struct visits *visits, const char *name);

/* Asks that player's sessions to end, and waits until they have. Returns how many did, and reports
 * any that did not. */
size_t visits_dismiss(const char *folder, const char *name, struct diagnostics *diag);

/* The notice for its door, and the way back, which cuts the notice up. */
struct buffer visit_show(const struct visit *visit);
bool visit_read(struct visit *visit, char *notice);

static inline bool visit_is_of_this_edition(const struct visit *visit)
{
    return text_equals(visit->edition.text, WIRE_EDITION);
}

#endif
