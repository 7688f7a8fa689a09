/* From one side of a duel to the other, which has everything upside down. */
#ifndef RICOTTY_GAMES_BRICKS_DUO_MIRROR_H
#define RICOTTY_GAMES_BRICKS_DUO_MIRROR_H

#include "games/bricks/duo/state.h"

/* Of a place, in units. */
static inline struct vec bricks_flip_place(struct vec place)
{
    return (struct vec){place.x, BRICKS_HEIGHT - place.y};
}

struct ball bricks_flip_ball(struct ball ball);

/* Gives `to` the wall and the generator of chance as `from` has left them. */
void bricks_share_wall(struct bricks *to, const struct bricks *from);

/* Adds the other side's balls after those of `side`, for whatever must see them all. */
void bricks_borrow_balls(struct bricks *side, const struct bricks *other);

/* A copy whose paddle, balls, drops and shots are where the other seat sees them. It is only for
 * looking at: its wall is not turned. */
struct bricks bricks_flip_movers(const struct bricks *side);

#endif
