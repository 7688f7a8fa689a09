/* Plays a recording, one segment at a time, with nothing but what the recording holds. */
#ifndef RICOTTY_RUN_PLAYER_H
#define RICOTTY_RUN_PLAYER_H

#include "run/attempt.h"

struct player {
    const struct recording *recording; /* borrowed */
    struct layers layers;              /* only its themes matter; the files are borrowed */
    size_t index;                      /* of the segment in hand */
    struct stage *stage;
    struct attempt attempt;
};

/* Starts at the first segment. Close it even on failure. */
bool player_open(struct player *player, const struct recording *recording, struct layers layers,
                 struct diagnostics *diag);
void player_close(struct player *player);

/* Goes to the start of a segment. If its level does not load, the player stays where it was. */
bool player_go_to(struct player *player, size_t index, struct diagnostics *diag);

/* Plays from the segment in hand to the very end. Stops at the first checkpoint that differs, and
 * reports it as a line of the file `name`. */
bool player_verify(struct player *player, const char *name, struct diagnostics *diag);

#endif
