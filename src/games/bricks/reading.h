/* What a model player makes of the field: rough guesses by eye, in units. */
#ifndef RICOTTY_GAMES_BRICKS_READING_H
#define RICOTTY_GAMES_BRICKS_READING_H

#include "games/bricks/state.h"

struct approach {
    int ball;   /* -1 if none is coming */
    fixed x;    /* where it will reach the paddle's height, by straight lines and the side walls */
    fixed path; /* how far it has to go, with more for each bounce */
    int32_t ticks;
};

/* The ball that will be there first, of those that fall and can still be reached. */
struct approach bricks_read_approach(const struct bricks *seen, struct vec paddle,
                                     int32_t late_ticks);

/* The place of a brick worth aiming at, the `choice`th of them. */
struct vec bricks_read_target(const struct bricks *seen, uint32_t choice, bool is_shrewd);

/* The x of the next gift to come down; false if there is none within that many ticks. */
bool bricks_read_gift(const struct bricks *seen, struct vec paddle, int32_t most_ticks, fixed *x);

/* The nearest x to `wanted` that is clear of what will come down within that many ticks. */
fixed bricks_read_safety(const struct bricks *seen, struct vec paddle, fixed wanted,
                         int32_t most_ticks);

#endif
