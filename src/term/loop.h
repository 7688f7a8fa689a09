/* The main loop: it runs an app on the terminal at 60 ticks a second, and sleeps when nothing
 * moves. Ticks follow the clock and frames follow the link, so a slow link loses frames and the
 * game keeps its speed. Under a cap on frames it wakes only for them, and plays the ticks that are
 * due. */
#ifndef RICOTTY_TERM_LOOP_H
#define RICOTTY_TERM_LOOP_H

#include "ui/app.h"

struct loop_options {
    bool forbids_suspend;
    int idle_seconds; /* it ends after this long with no key; 0 for never */
};

/* Runs until the app is over, the terminal is gone or a signal asks it to end, then closes the app
 * and restores the terminal. Returns that signal's number, or 0. If there is no usable terminal,
 * that is added to the app's `failure`. */
int loop_run(struct app *app, struct loop_options options);

#endif
