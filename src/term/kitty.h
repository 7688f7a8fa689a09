/* What the events of the kitty keyboard protocol mean, on any layout. */
#ifndef RICOTTY_TERM_KITTY_H
#define RICOTTY_TERM_KITTY_H

#include "ui/key.h"

#define KITTY_PLACES 128

enum kitty_event_type { KITTY_PRESS = 1, KITTY_REPEAT, KITTY_RELEASE };

/* The numbers of "CSI plain:shifted:base ; modifiers:type u". Any that was left out is 0. */
struct kitty_event {
    int plain, shifted; /* what the key types on the player's layout */
    int base;           /* and on a US keyboard */
    int modifiers;
    int type;
};

/* A zeroed struct is ready. */
struct kitty_keyboard {
    int pressed_as[KITTY_PLACES]; /* the character of each key that is down, by its US one */
};

/* The byte that this press would be without the protocol, if it is with Ctrl alone; otherwise 0. */
int kitty_control_byte(struct kitty_event event);

/* The press or release. Its code is KEY_CODE_NONE if it means nothing here. */
struct key kitty_key(struct kitty_keyboard *keyboard, struct kitty_event event);

#endif
