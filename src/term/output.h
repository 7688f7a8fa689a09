/* The bytes that go to the terminal. ncurses writes to a stream of this module's, so that a frame
 * and the sequences around it can leave in one write, and so in one packet. What the terminal does
 * not take at once is kept for later: a stalled link must never block the program. */
#ifndef RICOTTY_TERM_OUTPUT_H
#define RICOTTY_TERM_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* The stream for ncurses; NULL on failure. Before output_gather(), and after
 * output_stop_gathering(), it leads straight to the terminal, and may block. */
FILE *output_open(void);
void output_close(void);

/* Both queue bytes: the text, and what `draw` writes to the stream. That must be less than
 * output_capacity(), and it goes through thrift.h. */
void output_add(const char *text);
void output_gather(void (*draw)(void));
size_t output_capacity(void);
/* Call it before ncurses is to set the terminal's modes, which it does through the stream. */
void output_stop_gathering(void);
/* Queues what takes back the colours that the last frame has left on. */
void output_reset_rendition(void);

/* The bytes that are queued. */
size_t output_backlog(void);

/* Sends as much of the queue as the terminal takes now. */
void output_flush(void);

/* Flushes for as long as the terminal takes something every `patience` milliseconds. Returns
 * whether it took all, and has room for more. */
bool output_drain(int patience);

/* Sends the text past the queue. Safe in a signal handler. */
void output_rescue(const char *text);

#endif
