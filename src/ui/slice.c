#include "ui/slice.h"

#include <time.h>

/* Most of a tick, in microseconds. */
#define SLICE_TIME 12000

static int64_t read_clock(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

struct slice slice_begin(void)
{
    return (struct slice){read_clock() + SLICE_TIME};
}

bool slice_has_time(struct slice slice)
{
    return read_clock() < slice.end;
}
