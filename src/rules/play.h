/* What the state of every game starts with, and the rules of score and lives that all share. */
#ifndef RICOTTY_RULES_PLAY_H
#define RICOTTY_RULES_PLAY_H

#include "base/rng.h"
#include "rules/event.h"

#define PLAY_MOST_SCORE 999999999
#define PLAY_MOST_LIVES 99

enum outcome {
    OUTCOME_PLAYING,
    OUTCOME_WON,
    OUTCOME_LOST,
    OUTCOME_SENT_BACK, /* the run at once starts the level before, so nobody else sees this */
};

struct play {
    uint32_t tick;
    enum outcome outcome;
    int32_t score;
    int32_t lives; /* 0 at `start` means a new game, and the game gives its own number */
    struct rng rng;
    bool is_at_rest;  /* until the input changes, ticks change nothing that shows */
    bool halts;       /* in this tick a walk that cruises should stop */
    bool may_move_on; /* COMMAND_MOVE_ON is on offer */
};

enum command {
    COMMAND_RETUNE,      /* a value in the state's tuning has just changed */
    COMMAND_MOVE_ON,     /* give up on a level that is nearly done */
    COMMAND_ZERO_SCORE,  /* cheat mode was toggled */
    COMMAND_DESTROY_ALL, /* cheat */
    COMMAND_REVIVE,      /* cheat: go on after game over */
};

#define COMMAND_REVIVE_LIVES 3

void play_add_score(struct play *play, int32_t points);
void play_win(struct play *play, struct events *events);
/* Returns whether any life is left. `place` is in tiles. */
bool play_lose_life(struct play *play, const char *cause, struct vec place, struct events *events);

#endif
