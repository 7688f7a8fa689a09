/* The bolts of lasers, which all follow from one distance. */
#ifndef RICOTTY_GAMES_BEE_LASERS_H
#define RICOTTY_GAMES_BEE_LASERS_H

#include "games/bee/state.h"

/* A laser's bolts in the air: their centres lie `spacing` apart, from `nearest` to `furthest`. */
struct bolts {
    int count;
    fixed nearest, furthest, spacing;
};

/* In tiles a second, at the real pace. */
fixed bee_bolt_speed(const struct bee *state);

extern const struct event_kind bee_event_fired; /* word: "bolt" or "missile" */

void bee_reset_lasers(struct bee *state);
void bee_move_bolts(struct bee *state, const struct bee_level *level, struct events *events);

struct bolts bee_bolts(const struct bee *state, const struct laser *laser);
/* Whether the body touches any, as they will be in so many ticks. */
bool bee_touches_bolt(const struct bee *state, const struct bee_level *level, struct circle body,
                      int32_t ticks_ahead);

#endif
