/* Looking after the replays behind the score tables. */
#ifndef RICOTTY_STORE_AUDIT_H
#define RICOTTY_STORE_AUDIT_H

#include "store/score_book.h"

#define AUDIT_USUAL_CAP_MIB 256

enum audit_result { AUDIT_SOUND, AUDIT_NO_REPLAY, AUDIT_FAILED };

/* Plays the score's replay, and reports why it does not give that score in a ranked run. */
enum audit_result audit_score(const struct score_book *book, const struct score *score,
                              struct diagnostics *diag);

/* Deletes the replays of the lowest places of all tables until the rest fit. The scores stay. */
void audit_trim_replays(struct score_book *book, uint64_t most_bytes);

#endif
