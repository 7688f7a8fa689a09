/* Checking the score tables against the replays behind them. */
#ifndef RICOTTY_STORE_AUDIT_H
#define RICOTTY_STORE_AUDIT_H

#include "store/score_book.h"

enum audit_result { AUDIT_SOUND, AUDIT_NO_REPLAY, AUDIT_FAILED };

/* Plays the score's replay, and reports why it does not give that score in a ranked run. */
enum audit_result audit_score(const struct score_book *book, const struct score *score,
                              struct diagnostics *diag);

#endif
