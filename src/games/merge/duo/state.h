/* The level and state of merge for two, who take turns at one table. Each starts with its
 * one-player counterpart, so a hook for one player can be given either. */
#ifndef RICOTTY_GAMES_MERGE_DUO_STATE_H
#define RICOTTY_GAMES_MERGE_DUO_STATE_H

#include "games/merge/state.h"
#include "rules/match.h"

/* A player who touches no key in so many turns in a row has left, and loses. */
#define DUEL_MOST_IDLE_TURNS 3
#define DUEL_HURRIED_PART 5 /* the last fifth of the time */

struct duel_level {
    struct merge_level table; /* with no queue */
    int32_t target;           /* the orders that win */
    bool was_puzzle;
};

/* What the launcher is for one player. In that player's turn it follows the table's. */
struct hand {
    fixed aim;
    uint8_t loaded, next;
    int32_t shots, streak;
    struct rng dispenser;
    bool owes_star; /* one was earned while the next sphere was a star already */
};

struct contestant {
    struct hand hand;
    int32_t filled, fouls, points;
    int32_t idle_turns; /* in a row, counting one that is under way */
};

/* How a turn went. */
struct turn_news {
    int32_t filled;
    bool is_foul, is_late;
};

struct duel {
    struct merge table;
    struct contestant seats[SEATS];
    int turn, opener; /* seats */
    int32_t turns;    /* that are over */
    int32_t ticks;    /* of this turn's aiming, and then of its rolling */
    bool is_rolling;  /* the table moves only then, so all that happens is the shooter's doing */
    bool is_armed;    /* the buttons have been up in this turn, so none is left from the last */
    bool is_hurried; /* in the last rounds the shot clock is halved, so a leader cannot sit on it */
    struct turn_news news, last_news; /* of this turn, and of the one before */
};

/* Those that it has filled, and one for each of its rival's fouls. */
static inline int32_t duel_orders(const struct duel *duel, int seat)
{
    return duel->seats[seat].filled + duel->seats[seat_rival(seat)].fouls;
}

/* A round is a turn for each. */
static inline bool duel_is_round_new(const struct duel *duel)
{
    return duel->turn == duel->opener;
}

/* Of the contest, in ticks. The round in which it runs out is the last. */
static inline int32_t duel_time_left(const struct duel *duel)
{
    return int_max(0,
                   fixed_to_ticks(duel->table.tuning.match.time) - (int32_t)duel->table.play.tick);
}

/* Of the shot, in ticks; 0 once it is away. */
static inline int32_t duel_clock(const struct duel *duel)
{
    int32_t whole = fixed_to_ticks(duel->table.tuning.match.clock) / (duel->is_hurried ? 2 : 1);
    return duel->is_rolling ? 0 : int_max(0, whole - duel->ticks);
}

#endif
