/* A street of the course `arcade`, set up for one exchange of blows. */
#ifndef RICOTTY_TESTS_GAMES_BRAWL_RING_H
#define RICOTTY_TESTS_GAMES_BRAWL_RING_H

#include "games/brawl/state.h"
#include "support.h"

#define ASH_HEALTH 104

#define STILL ((struct input){0})
#define LEFT ((struct input){.dx = -1})
#define RIGHT ((struct input){.dx = 1})
#define PRESS(button) ((struct input){.buttons = (button)})

struct ring {
    struct table_top *top;
    struct brawl *state;
    const struct street *street;
    struct actor *hero, *enemy;
};

/* In `rows`, spaces stand for tabs and '/' for the end of a row. The hero is at column 40 of row 6,
 * and the text lasts until the next call. */
const char *ring_text(const char *rows);

/* With a locked wave of these, whose first stands that far ahead on the hero's row. */
struct ring ring_open(const char *enemies, double ahead, const char *rows);

/* Steps until the event comes, which it must within ten seconds. Returns the ticks. */
int ring_await(const struct ring *ring, struct input input, const char *event);
/* Steps until the first enemy winds up. */
void ring_await_wind_up(const struct ring *ring);
bool ring_is_doing(const struct ring *ring, const struct actor *actor, const char *move);

#endif
