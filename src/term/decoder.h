/* Turns the bytes that a terminal sends into keys and mouse events. It takes one byte at a time,
 * so a sequence may be split anywhere, and it never holds more than a few. Whatever it does not
 * know, it drops whole. */
#ifndef RICOTTY_TERM_DECODER_H
#define RICOTTY_TERM_DECODER_H

#include <stdbool.h>
#include <stdint.h>

#include "ui/key.h"

enum decoder_state {
    DECODER_GROUND,
    DECODER_ESCAPE,
    DECODER_LATE_ESCAPE, /* Esc was given as a key, but the rest of a sequence may still come */
    DECODER_CSI,
    DECODER_SS3,
    DECODER_OLD_MOUSE,
    DECODER_STRING, /* a reply that runs to BEL or ST */
};

#define DECODER_MOST_NUMBERS 4

/* A zeroed struct is ready. */
struct decoder {
    enum decoder_state state;
    char marker; /* the '<', '?' or other sign that opens a CSI's numbers */
    int numbers[DECODER_MOST_NUMBERS];
    int count;
    bool is_pasting;
};

/* Returns true if this byte completes `*key`. */
bool decoder_feed(struct decoder *decoder, uint8_t byte, struct key *key);

/* After how many milliseconds of silence to call decoder_expire(), or -1 for never. */
int decoder_patience(const struct decoder *decoder);

/* Gives up on an unfinished sequence. Returns true if that makes a key of it: a lone Esc. */
bool decoder_expire(struct decoder *decoder, struct key *key);

#endif
