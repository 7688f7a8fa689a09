/* Asking the bot what it would do next. It thinks for a few ticks while play goes on. */
#ifndef RICOTTY_UI_PLAY_HINT_H
#define RICOTTY_UI_PLAY_HINT_H

#include "run/search.h"

/* A zeroed struct is no hint. */
struct hint {
    bool is_thinking;
    struct search search;
    void *state; /* once it has thought: that in which the bot would next press a button */
};

/* Starts on the attempt's present state, unless it is thinking already. */
void hint_ask(struct hint *hint, const struct attempt *attempt);
/* Call it each tick. Returns false when the bot has just found that it would rather wait. */
bool hint_think(struct hint *hint);
void hint_drop(struct hint *hint);

#endif
