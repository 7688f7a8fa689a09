/* The two sets of keys for one keyboard. They are fixed, and lie at its two ends. */
#ifndef RICOTTY_UI_MATCH_KEY_SETS_H
#define RICOTTY_UI_MATCH_KEY_SETS_H

#include "rules/game.h"
#include "ui/key.h"

/* Returns the seat whose key it is and sets its action; or SEAT_NEITHER, and leaves it. */
int key_sets_find(struct key *key);

/* How that seat's keys for a control are written; "" if it has none. */
struct phrase key_sets_name(int seat, enum control_keys keys);

#endif
