/* Reads RON, Rust's object notation, a piece at a time; the caller knows what should come next.
 * Spaces and comments are passed over. The first fault is reported at its place; after it every
 * call gives a harmless value and every loop ends, so a caller looks at `has_failed` once. */
#ifndef RICOTTY_IMPORT_RON_H
#define RICOTTY_IMPORT_RON_H

#include "base/diag.h"

struct ron {
    const char *rest;
    struct location location; /* of the next piece; columns count characters */
    struct diagnostics *diag;
    bool has_failed;
};

/* Borrows both. The text is UTF-8 with LF line ends. */
struct ron ron_open(const char *text, const char *file, struct diagnostics *diag);
/* Fails if anything is left. Returns whether all was good. */
bool ron_end(struct ron *ron);

PRINTF_LIKE(3, 4) void ron_fail(struct ron *ron, struct location location, const char *format, ...);

/* Each moves past that mark or name if it is next, and says whether it was. */
bool ron_take(struct ron *ron, char mark);
bool ron_take_name(struct ron *ron, const char *name);
void ron_expect(struct ron *ron, char mark);

/* For the loop over what stands between brackets, once the opening one is taken: whether there is
 * an item after `count` of them. It takes the commas and the closing bracket. */
bool ron_has_item(struct ron *ron, char closing, size_t count);

/* A name or a number, as it is written. `what` is what a message calls it. */
struct phrase ron_read_word(struct ron *ron, const char *what);
/* Adds what a plain or raw string stands for. */
void ron_read_string(struct ron *ron, struct buffer *out);
/* Passes over one value of any kind. */
void ron_skip_value(struct ron *ron);

#endif
