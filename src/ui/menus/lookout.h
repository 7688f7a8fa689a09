/* Keeps a menu's list of open two-player games up to date while the menu is on top. */
#ifndef RICOTTY_UI_MENUS_LOOKOUT_H
#define RICOTTY_UI_MENUS_LOOKOUT_H

#include "peer/offers.h"
#include "ui/app.h"

/* A zeroed struct is ready. */
struct lookout {
    struct offers offers;
    uint64_t next_look; /* by the app's clock */
};

/* Looks now, and says whether the list has changed. */
bool lookout_look(struct lookout *lookout, const struct app *app);

/* For the hooks of that screen. The second says whether it is time to look. */
void lookout_prepare(const struct lookout *lookout, const struct app *app,
                     const struct screen *screen, struct waits *waits);
bool lookout_is_due(const struct lookout *lookout, const struct app *app,
                    const struct screen *screen);

/* "Join ann", and a sentence about it. */
struct phrase lookout_label(const struct offer *offer);
struct phrase lookout_describe(const struct offer *offer);

#endif
