/* Finds the word that was probably meant: set `typed`, then offer each known word. */
#ifndef RICOTTY_BASE_SUGGESTION_H
#define RICOTTY_BASE_SUGGESTION_H

#include "base/text.h"

struct suggestion {
    const char *typed;
    struct phrase nearest; /* empty until a word is offered */
    int distance;          /* in edits; 0 only for the word itself, and 1 only for a slip */
    bool is_by_meaning;    /* `typed` is another word for it, or its section */
};

void suggestion_offer(struct suggestion *suggestion, const char *word);
void suggestion_offer_all(struct suggestion *suggestion, const char *const *words);

/* Whether it is near enough to ask "did you mean". */
bool suggestion_is_close(const struct suggestion *suggestion);

#endif
