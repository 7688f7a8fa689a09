/* What each drop does, by its letter. */
#ifndef RICOTTY_GAMES_BRICKS_POWERS_H
#define RICOTTY_GAMES_BRICKS_POWERS_H

#include "games/bricks/state.h"

struct drop_kind {
    char letter; /* 0 ends the list */
    bool is_gift;
    const char *word; /* the letter again, for events */
    const char *name;
};

extern const struct drop_kind bricks_drop_kinds[];
extern const struct event_kind bricks_drop_caught;

/* NULL if there is none. */
const struct drop_kind *bricks_find_drop_kind(char letter);
bool bricks_is_gift(char letter);

/* The letter is one of the list's. */
void bricks_take_drop(const struct turn *turn, char letter, struct vec place);
/* How long it lasts when it is new. */
int32_t bricks_power_ticks(const struct bricks *state, enum power power);

#endif
