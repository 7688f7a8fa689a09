/* The saved runs that the title screen offers, one at a time. */
#ifndef RICOTTY_UI_MENUS_SAVES_H
#define RICOTTY_UI_MENUS_SAVES_H

#include "ui/app.h"

struct save {
    const struct game *game;
    struct phrase name; /* of its file */
    int64_t time;
};

/* A zeroed struct is empty and ready. */
struct saves {
    struct save *items; /* the latest first */
    size_t count, capacity;
    int chosen;
    struct phrase about; /* the chosen one */
};

/* Looks again, and chooses the latest. */
void saves_list(struct saves *saves, const struct app *app);
/* Counts round and round. There must be some. */
void saves_choose(struct saves *saves, const struct app *app, int index);
void saves_free(struct saves *saves);

/* A sentence that says where a saved run stands. */
struct phrase saves_describe(const struct recording *recording);

#endif
