/* Plays a recording, one segment at a time, with nothing but what the recording holds. */
#ifndef RICOTTY_RUN_REPLAYER_H
#define RICOTTY_RUN_REPLAYER_H

#include "run/attempt.h"

struct replayer {
    const struct recording *recording; /* borrowed */
    struct layers layers;              /* only its themes matter; the files are borrowed */
    size_t index;                      /* of the segment in hand */
    struct level *level;
    struct attempt attempt;
};

/* Starts at the first segment. Close it even on failure. */
bool replayer_open(struct replayer *replayer, const struct recording *recording,
                   struct layers layers, struct diagnostics *diag);
void replayer_close(struct replayer *replayer);

/* Goes to the start of a segment. If its level does not load, the replayer stays where it was. */
bool replayer_go_to(struct replayer *replayer, size_t index, struct diagnostics *diag);

/* Plays from the segment in hand to the very end. Stops at the first checkpoint that differs, and
 * reports it as a line of the file `name`. */
bool replayer_verify(struct replayer *replayer, const char *name, struct diagnostics *diag);

#endif
