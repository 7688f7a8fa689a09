/* The parts of `make bench`. Each prints its own figures. */
#ifndef RICOTTY_TESTS_BENCH_MEASURES_H
#define RICOTTY_TESTS_BENCH_MEASURES_H

#include <time.h>

static inline double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

/* The disc solver, beside Chipmunk2D if that is there. */
void circles_measure(void);
/* Autosave after an hour, and a login and a new score with a very long table. */
void keeping_measure(void);

#endif
