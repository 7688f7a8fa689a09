/* A key as a terminal reports it: a press, 400 ms of silence, then repeats at 30 Hz. */
#ifndef RICOTTY_TESTS_KEYBOARD_H
#define RICOTTY_TESTS_KEYBOARD_H

#include "ui/play/steering.h"

#define KEYBOARD_DELAY_TICKS 24
/* How long it takes a person on a remote terminal to see and react: 350 ms. */
#define KEYBOARD_LATE_TICKS 21

/* Whether a key that went down that many ticks ago sends a press now. */
static inline bool keyboard_sends(int ticks_down)
{
    return ticks_down == 0 || (ticks_down >= KEYBOARD_DELAY_TICKS && ticks_down % 2 == 0);
}

#endif
