/* The texts that a document has had, for undo and redo. */
#ifndef RICOTTY_EDIT_HISTORY_H
#define RICOTTY_EDIT_HISTORY_H

#include "data/source.h"

/* A zeroed struct is empty and ready. */
struct history {
    struct source *texts;
    size_t count, capacity;
    size_t present; /* which of them */
    size_t bytes;   /* of all of them; past a limit the oldest are forgotten */
};

/* Makes a copy of the text the present one, unless it is that already, and forgets what could be
 * redone. If it `amends`, it takes the place of the present one, as a stroke does while it goes on.
 */
void history_note(struct history *history, struct source text, bool amends);

/* Goes back, with -1, or forward. Returns that text, or NULL if there is none. */
const struct source *history_step(struct history *history, int step);

void history_free(struct history *history);

#endif
