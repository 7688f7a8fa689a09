/* Long work is done a slice at a time, one in each tick, so that keys and signals never wait. */
#ifndef RICOTTY_UI_SLICE_H
#define RICOTTY_UI_SLICE_H

#include <stdbool.h>
#include <stdint.h>

/* Ticks of a game to play between two looks at the clock. */
#define SLICE_TICKS 64

struct slice {
    int64_t end; /* microseconds */
};

struct slice slice_begin(void);
bool slice_has_time(struct slice slice);

#endif
