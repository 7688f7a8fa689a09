/* Playing levels and whole courses with a model player. The same arguments always give the same. */
#ifndef RICOTTY_RUN_PLAYTEST_H
#define RICOTTY_RUN_PLAYTEST_H

#include "run/pilot.h"
#include "run/run.h"

#define PLAYTEST_MOST_LOSSES 16

struct loss {
    char cause[24];
    struct vec place; /* in tiles */
};

/* One run at one level. Where a game allows several tries, the figures are of the last. */
struct trial {
    bool is_passed, has_given_up;
    bool is_timed; /* see `struct result` */
    int winner;    /* of a contest between two; or SEAT_NEITHER */
    int32_t tries;
    uint32_t ticks;
    int32_t value; /* of its result */
    enum medal medal;
    int32_t lives_lost;                       /* in all its tries */
    struct loss losses[PLAYTEST_MOST_LOSSES]; /* the first of them */
    struct reading readings[PLAYER_MOST_GAUGES];
};

/* Who plays in each of the game's seats. */
struct lineup {
    const struct player *players[SEATS];
};

/* The game has a player of that name. */
static inline struct lineup lineup_alone(const struct game *game, const char *name)
{
    return (struct lineup){{pilot_find_player(game, name)}};
}

/* At a level, in one run. A campaign has its lives instead. */
static inline int32_t playtest_most_tries(const struct course *course)
{
    return course_ranking(course) == RANKING_CAMPAIGN ? 1 : course->game->playtest->most_tries;
}

/* From a new game at the run's level, with that seed. */
struct trial playtest_level(struct run *run, struct lineup lineup, uint64_t seed);

/* From a new game at the first level, until it is lost or won. Returns the levels cleared. */
size_t playtest_course(struct run *run, struct lineup lineup, uint64_t seed);

#endif
