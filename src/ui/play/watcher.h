/* Reloads a setup's files into a run when they are saved, however the editor goes about it. */
#ifndef RICOTTY_UI_PLAY_WATCHER_H
#define RICOTTY_UI_PLAY_WATCHER_H

#include "store/setup.h"

struct watcher {
    uint64_t loaded, seen; /* hashes of the files: at the last reload, and at the last look */
    int ticks;
    struct buffer errors;   /* of the last save; empty if it was good */
    struct buffer warnings; /* of the last good save */
};

void watcher_start(struct watcher *watcher, const struct setup *setup);
void watcher_free(struct watcher *watcher);

/* Call it each tick. Returns true when the run has taken a new version. */
bool watcher_tick(struct watcher *watcher, struct setup *setup, struct run *run);

#endif
