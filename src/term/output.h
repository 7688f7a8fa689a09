/* The bytes that go to the terminal. ncurses writes to a stream of this module's, so that a frame
 * and the sequences around it can leave in one write, and so in one packet. */
#ifndef RICOTTY_TERM_OUTPUT_H
#define RICOTTY_TERM_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* The stream for ncurses; NULL on failure. */
FILE *output_open(void);
void output_close(void);

/* Safe in a signal handler. */
void output_send(const char *text);

/* Whether the terminal has room for more. */
bool output_is_ready(void);

/* Sends `before`, what `draw` writes to the stream, and `after`. They go as one write if `draw` is
 * sure to write no more than `most_bytes` and that fits the pipe that gathers them. Returns the
 * bytes sent, or a guess if they were not gathered. */
size_t output_frame(const char *before, void (*draw)(void), size_t most_bytes, const char *after);

#endif
