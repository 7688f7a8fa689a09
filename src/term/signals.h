/* Signals, turned into flags for the main loop. They are blocked except while it waits, so none is
 * missed between a look at the flags and the wait. A fatal one restores the terminal first. */
#ifndef RICOTTY_TERM_SIGNALS_H
#define RICOTTY_TERM_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

struct signals {
    int ending; /* the number of one that asks the program to end, or 0 */
    bool is_resized, wants_suspend, is_continued;
};

/* Call before ncurses starts, which then installs no handlers of its own. */
void signals_catch(void);
/* A hang-up is ignored from then on, as there are still things to write. */
void signals_release(void);

/* The mask to wait under. */
const sigset_t *signals_waiting_mask(void);

/* A wait that finds a descriptor ready delivers no signals, so call this after one. */
void signals_let_in(void);

/* What has arrived since the last call. */
struct signals signals_take(void);

/* Stops the process, as Ctrl-Z would have, and returns when it is continued. */
void signals_suspend(void);

#endif
