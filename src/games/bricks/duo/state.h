/* The level and state of a duel: a paddle at each end, and one wall of bricks between them.
 *
 * Each seat has a whole one-player state, its side, in which its own paddle is at the bottom. So
 * the rules of one player run both ends. The second side is the first upside down, with left and
 * right as they are; events and `sim` go by the first. Between ticks both hold the same wall. A
 * ball is in one side only: its sender's, who gets what it breaks, until it is through the wall. */
#ifndef RICOTTY_GAMES_BRICKS_DUO_STATE_H
#define RICOTTY_GAMES_BRICKS_DUO_STATE_H

#include "games/bricks/state.h"
#include "rules/match.h"

/* The rows at each end that have no bricks, so that there is time for a rebound. */
#define DUEL_APRON_ROWS 6
#define DUEL_GOALS_TO_WIN 7
#define DUEL_TICKS (180 * TICKS_PER_SECOND)
/* If they are level by then, the next goal within this time wins. */
#define DUEL_EXTRA_TICKS (20 * TICKS_PER_SECOND)
#define DUEL_MOST_BALLS 4

struct bricks_arena {
    struct bricks_level level; /* as the first seat sees it */
    bool is_folded;            /* from a level for one, whose description does not fit it */
};

struct duel_record {
    int32_t goals, catches;
    int32_t breaches;      /* balls sent through the wall */
    int32_t worst_deficit; /* in goals */
};

struct bricks_duel {
    struct play play;
    struct bricks_tuning tuning; /* the course's; each side has it as a duel needs it */
    struct bricks sides[SEATS];
    struct duel_record records[SEATS];
    int igniter;        /* the seat that last lit a fuse, and gets what all fuses break */
    int32_t bare_ticks; /* for which little has been left of the wall */
};

/* In goals; negative for the seat that is behind. */
static inline int32_t bricks_duel_lead(const struct bricks_duel *duel, int seat)
{
    return duel->records[seat].goals - duel->records[seat_rival(seat)].goals;
}

static inline int bricks_duel_count_balls(const struct bricks_duel *duel)
{
    return duel->sides[0].ball_count + duel->sides[1].ball_count;
}

#endif
