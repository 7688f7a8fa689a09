/* Turns the bytes that a terminal sends into keys, mouse events and answers. It takes one byte at a
 * time, so a sequence may be split anywhere, and it never holds more than a few. Whatever it does
 * not know, it drops whole. */
#ifndef RICOTTY_TERM_DECODER_H
#define RICOTTY_TERM_DECODER_H

#include <stdbool.h>
#include <stdint.h>

#include "term/kitty.h"
#include "ui/key.h"

enum decoder_state {
    DECODER_GROUND,
    DECODER_UTF8,
    DECODER_ESCAPE,
    DECODER_LATE_ESCAPE, /* Esc was given as a key, but the rest of a sequence may still come */
    DECODER_CSI,
    DECODER_SS3,
    DECODER_OLD_MOUSE,
    DECODER_STRING, /* a reply that runs to BEL or ST */
};

enum report_kind {
    REPORT_KEY,
    REPORT_ANSWER,       /* to the question that ends a frame */
    REPORT_KEY_FLAGS,    /* `value` is the flags of the kitty keyboard protocol that are on */
    REPORT_SYNCHRONIZED, /* it can show a frame all at once */
    REPORT_SIGNAL,       /* `value` is the signal that this key stands for; SIGWINCH repaints */
};

struct terminal_report {
    enum report_kind kind;
    struct key key;
    int value;
};

#define DECODER_MOST_NUMBERS 4
#define DECODER_MOST_PARTS 3

struct sequence {
    char marker; /* the '<', '?' or other sign that opens a CSI's numbers */
    int numbers[DECODER_MOST_NUMBERS];
    int parts[DECODER_MOST_NUMBERS][DECODER_MOST_PARTS]; /* what follows the colons in each */
    int count, colons;                                   /* the second within the number in hand */
    char utf8[5]; /* in place of numbers, the bytes of one character */
};

/* A zeroed struct is ready. */
struct decoder {
    enum decoder_state state;
    struct sequence sequence; /* the unfinished one */
    struct kitty_keyboard keyboard;
    bool is_pasting;
};

/* Returns true if this byte completes `*report`. */
bool decoder_feed(struct decoder *decoder, uint8_t byte, struct terminal_report *report);

/* After how many milliseconds of silence to call decoder_expire(), or -1 for never. */
int decoder_patience(const struct decoder *decoder);

/* Gives up on an unfinished sequence. Returns true if that makes a key of it: a lone Esc. */
bool decoder_expire(struct decoder *decoder, struct terminal_report *report);

#endif
