/* Playing levels and whole courses with a model player. The same arguments always give the same. */
#ifndef RICOTTY_RUN_PLAYTEST_H
#define RICOTTY_RUN_PLAYTEST_H

#include "run/run.h"

#define PLAYTEST_MOST_LOSSES 16

struct loss {
    char cause[24];
    struct vec place; /* in tiles */
};

/* One run at one level. Where a game allows several tries, the figures are of the last. */
struct trial {
    bool is_passed, has_given_up;
    int32_t tries;
    uint32_t ticks;
    int32_t value; /* of its result */
    enum medal medal;
    int32_t lives_lost;                       /* in all its tries */
    struct loss losses[PLAYTEST_MOST_LOSSES]; /* the first of them */
    struct reading readings[PLAYER_MOST_GAUGES];
};

/* NULL if the game has none of that name. */
const struct player *playtest_find_player(const struct game *game, const char *name);

/* From a new game at the run's level, with that seed. */
struct trial playtest_level(struct run *run, const struct player *player, uint64_t seed);

/* From a new game at the first level, until it is lost or won. Returns the levels cleared. */
size_t playtest_course(struct run *run, const struct player *player, uint64_t seed);

#endif
