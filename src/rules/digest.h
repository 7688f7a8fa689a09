/* The hash of a state, which is the same on every machine since it covers values and never raw
 * bytes. Replays and saved runs store it, so the values that a released game adds, and their
 * order, can never change. */
#ifndef RICOTTY_RULES_DIGEST_H
#define RICOTTY_RULES_DIGEST_H

#include "base/vec.h"

struct digest {
    uint64_t hash;
};

/* Also for a `fixed` or a truth value. */
void digest_int(struct digest *digest, int32_t value);
void digest_vec(struct digest *digest, struct vec value);
void digest_word(struct digest *digest, const char *word);

/* Starts the values of one thing, with its kind and place. */
void digest_object(struct digest *digest, const char *kind, struct vec place);

/* Adds only those that are not 0, each with its index. So state that older games leave at 0 can be
 * added to a released hash. */
void digest_set_ints(struct digest *digest, const int32_t *values, size_t count);

#endif
