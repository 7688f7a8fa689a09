/* What a shot would come to, and what it would leave for the rival. It goes only by what both can
 * see: the table, the orders and the spheres in hand. */
#ifndef RICOTTY_GAMES_MERGE_DUO_FORESIGHT_H
#define RICOTTY_GAMES_MERGE_DUO_FORESIGHT_H

#include "games/merge/duo/state.h"
#include "games/merge/judge.h"

enum wariness {
    WARINESS_NONE,     /* it never looks at the rival's hand */
    WARINESS_STRAIGHT, /* it sees the rival's straight shots */
    WARINESS_BANKS,
};

/* The worth of a shot to the player who is aiming. */
int32_t merge_foresee(const struct duel *duel, const struct duel_level *level,
                      const struct plan *plan, enum wariness wariness);

#endif
