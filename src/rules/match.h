/* What a game adds for two players.
 *
 * Its two-player mode is a second `struct game`, with the same name and tuning table but its own
 * state, rules, hash and drawing. So courses, runs and replays treat it as any game, and one-player
 * play cannot be touched by it. That table has a `match`, and no `step`, `moves` or `rate`.
 *
 * A match never gets cheats, rewind or OUTCOME_SENT_BACK. A contest ends in OUTCOME_WON, whoever
 * wins. `event_life_lost` stops both screens for a moment, so use it only where that suits both. */
#ifndef RICOTTY_RULES_MATCH_H
#define RICOTTY_RULES_MATCH_H

#include "base/text.h"
#include "rules/event.h"
#include "rules/input.h"

/* Seats count from 0 here, and from 1 wherever people or scripts see them. */
#define SEATS 2
#define SEAT_NEITHER (-1)

static inline int seat_rival(int seat)
{
    return SEATS - 1 - seat;
}

/* Who is ahead when the first seat leads by so much, which may be below 0; or SEAT_NEITHER. */
static inline int seat_ahead(int64_t lead)
{
    return lead ? lead < 0 : SEAT_NEITHER;
}

#define VERDICT_MOST_LINES 6

/* How a level went for each. */
struct verdict {
    int winner;           /* of a contest that has ended, unless it is a draw; else SEAT_NEITHER */
    struct phrase reason; /* a few words on how it was decided, or "" */
    struct verdict_line {
        const char *label; /* a constant; NULL ends the list */
        struct phrase figures[SEATS];
    } lines[VERDICT_MOST_LINES];
};

static inline struct verdict_line verdict_count(const char *label, int32_t first, int32_t second)
{
    return (struct verdict_line){label, {text_format("%d", first), text_format("%d", second)}};
}

struct game_match {
    const char *course; /* the shipped one that it is usually played on */
    /* Then the table is a campaign with a score, and otherwise each level is a contest. */
    bool is_cooperative;
    /* Each seat has a world of its own, so its screen leaves out the other's events. */
    bool has_own_worlds;
    /* Optional: the tuning key of each seat's choice, such as its hero. */
    const char *choice_keys[SEATS];

    /* As a game's `step`. */
    void (*step)(void *state, const void *level, const struct input inputs[SEATS],
                 struct events *events);
    /* Fills in a verdict that comes with no winner and no lines. It may be asked at any time. */
    void (*judge)(const void *state, const void *level, struct verdict *verdict);
    /* Optional: `halts` of a `struct play`, for one seat. */
    bool (*halts)(const void *state, int seat);
    /* Optional, for a game of turns: the seat that play waits for. */
    int (*whose_turn)(const void *state);
};

#endif
