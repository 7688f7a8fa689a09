/*
 * In a game that is ranked by time: the ghost to beat, and the tracks of this level's failed
 * attempts. In any other, all of this does nothing.
 */
#ifndef RICOTTY_UI_PLAY_RACE_H
#define RICOTTY_UI_PLAY_RACE_H

#include "draw/drawing.h"
#include "run/run.h"
#include "store/store.h"

#define RACE_MOST_FAILURES 200 /* older ones are forgotten */

/* A spot for each tick, from 0. */
struct track {
    struct spot *spots;
    size_t count, capacity;
};

/* A zeroed struct is ready. */
struct race {
    struct track rival; /* its progress never falls */
    const char *rival_name;
    struct track own;
    struct track failures[RACE_MOST_FAILURES];
    int failure_count;
    int tries; /* at this level since the last win, with this one */
    size_t level;
    bool is_won;
    struct phrase verdict; /* on this attempt; until it begins, on the one before */
    struct phrase remark;
    struct ghost ghosts[RACE_MOST_FAILURES];
};

void race_free(struct race *race);

/* For a game that has just begun or been continued. The rival is the best run, or else the first
 * medal's. */
void race_open(struct race *race, const struct store *store, const struct run *run,
               const struct score *best);
/* Makes the last failure the present attempt again. */
void race_reopen(struct race *race);
/* After each tick. */
void race_note(struct race *race, const struct run *run);

/* These add to a scene of that tick, which then borrows from the race. */
void race_show_rival(struct race *race, uint32_t tick, struct scene *scene);
void race_show_failures(struct race *race, uint32_t tick, struct scene *scene);

#endif
