/* Reads one line as words with spaces between. The first fault is reported at its column; after it
 * every call gives a harmless value, so a caller reads on and looks at `has_failed` once. */
#ifndef RICOTTY_DATA_WORDS_H
#define RICOTTY_DATA_WORDS_H

#include "data/field.h"

struct words {
    const char *line;
    char *rest;
    struct location location; /* of the word last read */
    struct diagnostics *diag;
    bool has_failed;
};

/* The line is cut up in place. */
struct words words_of(char *line, struct location location, struct diagnostics *diag);

bool words_has_more(const struct words *words);

/* Fails if a word is left. Returns whether the whole line was good. */
bool words_end(struct words *words);

PRINTF_LIKE(2, 3) void words_fail(struct words *words, const char *format, ...);

/* All that is left of the line, as one text. */
const char *words_rest(struct words *words);

/* `name` is what the word is called in a message. */
const char *words_next(struct words *words, const char *name);
int32_t words_int(struct words *words, const char *name, int32_t low, int32_t high);
fixed words_fixed(struct words *words, const char *name, fixed low, fixed high);
uint64_t words_u64(struct words *words, const char *name, unsigned base);
int words_choice(struct words *words, const char *name, const char *const *choices);

/* Reads "KEY VALUE" into the record. Returns its field, or NULL on failure. */
const struct field *words_setting(struct words *words, const struct field *table, void *record);

#endif
