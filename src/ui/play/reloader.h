/* Reloads a setup's files into a run when they are saved, however the editor goes about it. */
#ifndef RICOTTY_UI_PLAY_RELOADER_H
#define RICOTTY_UI_PLAY_RELOADER_H

#include "store/setup.h"

struct reloader {
    uint64_t loaded, seen; /* hashes of the files: at the last reload, and at the last look */
    int ticks;
    struct buffer errors;   /* of the last save; empty if it was good */
    struct buffer warnings; /* of the last good save */
};

void reloader_start(struct reloader *reloader, const struct setup *setup);
void reloader_free(struct reloader *reloader);

/* Call it each tick. Returns true when the run has taken a new version. */
bool reloader_tick(struct reloader *reloader, struct setup *setup, struct run *run);

#endif
