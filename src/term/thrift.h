/* Says what ncurses says in fewer bytes. It sends both colours at every change of either, and
 * resets them after every frame, which comes to three quarters of its output. Here a change is held
 * back until something is drawn that shows it, and then only what differs is sent. */
#ifndef RICOTTY_TERM_THRIFT_H
#define RICOTTY_TERM_THRIFT_H

#include <stdbool.h>

#include "base/buffer.h"

#define THRIFT_COLOUR_SIZE 20

struct rendition {
    char ink[THRIFT_COLOUR_SIZE], paper[THRIFT_COLOUR_SIZE]; /* as parameters; "" for the default */
    bool is_bold, is_dim, is_reversed;
};

/* A zeroed struct is right for a terminal that has just been reset. */
struct thrift {
    struct rendition wanted; /* what ncurses takes the terminal to have */
    struct rendition sent;
};

/* Adds the bytes to `out`. They hold whole sequences, and REP among them is spelled out. */
void thrift_add(struct thrift *thrift, const struct buffer *bytes, struct buffer *out);
/* Adds what makes the terminal as ncurses takes it to be, before anything is sent another way. */
void thrift_catch_up(struct thrift *thrift, struct buffer *out);

#endif
