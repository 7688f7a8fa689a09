/* Plays an attempt as another process's feed tells it, and holds it to that one's hashes. */
#ifndef RICOTTY_RUN_FOLLOWER_H
#define RICOTTY_RUN_FOLLOWER_H

#include "run/attempt.h"
#include "run/wire.h"

struct follower {
    struct input inputs[SEATS]; /* held now */
    uint32_t owed;              /* ticks to play before the next message is taken */
};

/* For an attempt that stands at the end of its segment. */
struct follower follower_start(const struct attempt *attempt);

/* Takes a message about the attempt. Returns false if it is of another kind, or cannot be true. */
bool follower_take(struct follower *follower, struct attempt *attempt,
                   const struct message *message, struct events *events);

/* Plays one of the ticks that are owed. Returns false if the level has ended without it. */
bool follower_step(struct follower *follower, struct attempt *attempt, struct events *events);

#endif
