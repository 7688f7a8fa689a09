/* The physics scene of `make bench`. */
#ifndef RICOTTY_TESTS_BENCH_CIRCLES_H
#define RICOTTY_TESTS_BENCH_CIRCLES_H

void circles_measure(void);

#endif
