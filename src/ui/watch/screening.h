/* A recording made ready to be shown, in the watcher's own themes. */
#ifndef RICOTTY_UI_WATCH_SCREENING_H
#define RICOTTY_UI_WATCH_SCREENING_H

#include "run/replayer.h"
#include "ui/app.h"

/* A zeroed struct may be closed. It must stay where it is while it is open. */
struct screening {
    struct recording recording;
    struct setup *setup; /* for its themes */
    struct replayer replayer;
};

/* At the start of the recording, which it takes over. Close it even on failure. */
bool screening_open(struct screening *screening, const struct app *app, struct recording *recording,
                    struct diagnostics *diag);
void screening_close(struct screening *screening);

#endif
