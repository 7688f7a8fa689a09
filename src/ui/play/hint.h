/* Asking the bot what it would do next. */
#ifndef RICOTTY_UI_PLAY_HINT_H
#define RICOTTY_UI_PLAY_HINT_H

#include "run/attempt.h"

/* Returns the state, to be freed, in which the bot would next press a button; or NULL if it would
 * rather wait. The search takes a fraction of a second. */
void *hint_find(const struct attempt *attempt);

#endif
