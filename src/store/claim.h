/* Which process may write a saved run. Over SSH a process can outlive its dropped line, and must
 * not then write over what the player has since done in a newer one. So each names itself in a file
 * beside the saved run, and writes only while that file says what it last saw there. */
#ifndef RICOTTY_STORE_CLAIM_H
#define RICOTTY_STORE_CLAIM_H

#include "store/home.h"

struct claim {
    struct phrase name; /* of its file */
    uint64_t own, seen;
};

/* Notes who has the saved run now. `own` tells this run from all others. */
struct claim claim_look(const struct home *home, const char *saved_name, uint64_t own);

/* Whether another has taken it since the look. */
bool claim_is_lost(const struct claim *claim, const struct home *home);

/* Takes it, unless another has since the look. Call it under the home's lock. */
bool claim_take(struct claim *claim, const struct home *home);

#endif
