/* Flights that go on after a crash, in a race or a game with lives. The bee lies dazed, is put back
 * along the way that it came, and sets off under a shield. It keeps what it has taken or broken. */
#ifndef RICOTTY_GAMES_BEE_RECOVERY_H
#define RICOTTY_GAMES_BEE_RECOVERY_H

#include "games/bee/state.h"

enum passage { PASSAGE_GOES_ON, PASSAGE_CRASHED, PASSAGE_HOME };

/* The way back starts where the bee now is. */
void bee_reset_recovery(struct bee *bee);

/* In place of bee_tick(). A crash is returned once, and its fate stays until the bee is put back.
 */
enum passage bee_tick_with_recovery(struct bee *bee, const struct bee_level *level,
                                    struct input input, struct events *events);

static inline bool bee_is_shielded(const struct bee *bee)
{
    return bee->fate == FATE_NONE && bee->recovery.shield_ticks > 0;
}

#endif
