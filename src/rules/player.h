/* Model players, for `ricotty playtest`. They see the game late, judge it roughly and press keys,
 * so what they manage says how a level will go for people. */
#ifndef RICOTTY_RULES_PLAYER_H
#define RICOTTY_RULES_PLAYER_H

#include "base/rng.h"
#include "rules/event.h"
#include "rules/move.h"

#define PLAYER_MOST_LATE_TICKS 40
#define PLAYER_MEMORY_WORDS 1024
#define PLAYER_MOST_GAUGES 4

enum skill { SKILL_NOVICE, SKILL_ORDINARY, SKILL_EXPERT };

/* All that a player has to go by. */
struct glimpse {
    /* The state as it was `late_ticks` ago, with another generator. A player may read what the
     * screen shows of it, and no more. */
    const void *seen;
    const void *level;
    const struct input *since; /* the player's own inputs from then on, the oldest first */
    int32_t late_ticks;        /* fewer than the player's own at the very start */
    int seat;                  /* the player's, in a match */
};

struct mind {
    const struct player *player;
    struct rng rng;
    int64_t memory[PLAYER_MEMORY_WORDS]; /* the game's to use; zeroed for each try */
};

struct player {
    const char *name; /* NULL ends a list */
    const char *about;
    int32_t late_ticks;
    int32_t trait; /* an `enum skill`, or whatever tells the game's lazy players apart */
    /* The keys to press next. It is asked again when they have been played out. */
    struct move (*decide)(struct mind *mind, const struct glimpse *glimpse);
};

enum gauge_unit { GAUGE_COUNT, GAUGE_TICKS, GAUGE_SHARE /* ticks, shown as a share of all */ };

/* Something that a game measures of each try. */
struct gauge {
    const char *name, *about; /* a NULL name ends a list */
    enum gauge_unit unit;
};

struct reading {
    int32_t value;
    int32_t scratch; /* the game's to use */
};

struct game_playtest {
    const struct player *players; /* novice, ordinary and expert come first */
    const struct gauge *gauges;
    /* Optional; after each tick. */
    void (*measure)(const void *state, const void *level, const struct events *events,
                    struct reading *readings);
    uint32_t most_seconds; /* of one try; a player gives up then */
    int32_t most_tries;    /* at a level, in one run */
};

/* A chance error: about normal, with that standard deviation. */
static inline fixed mind_err(struct mind *mind, fixed deviation)
{
    fixed sum = 0;
    for (int i = 0; i < 3; i++)
        sum += rng_between(&mind->rng, -FIXED_ONE, FIXED_ONE);
    return fixed_mul(sum, deviation);
}

static inline bool mind_chances(struct mind *mind, int32_t percent)
{
    return rng_chance(&mind->rng, percent);
}

#endif
