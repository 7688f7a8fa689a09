/* Checking the score tables against the replays behind them. */
#ifndef RICOTTY_STORE_AUDIT_H
#define RICOTTY_STORE_AUDIT_H

#include "store/score_book.h"

enum audit_result { AUDIT_SOUND, AUDIT_NO_REPLAY, AUDIT_FAILED };

/* Plays the score's replay, and reports why it does not give that score in a ranked run. */
enum audit_result audit_score(const struct score_book *book, const struct score *score,
                              struct diagnostics *diag);

struct audit_counts {
    size_t of[AUDIT_FAILED + 1];
};

/* The same for the `wanted` ones of `all` the book's scores. It also fails a row that repeats
 * another, and one that was changed so that it no longer leads to its replay. */
struct audit_counts audit_scores(const struct score_book *book, const struct score_list *all,
                                 const struct score_list *wanted, struct diagnostics *diag);

#endif
