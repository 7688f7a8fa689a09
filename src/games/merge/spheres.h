/* The sizes of spheres, and the list of those on the table. Every change wakes the table. */
#ifndef RICOTTY_GAMES_MERGE_SPHERES_H
#define RICOTTY_GAMES_MERGE_SPHERES_H

#include "games/merge/state.h"

/* In units, for a tier from 1. */
fixed merge_radius(int tier);

/* Adds the youngest sphere, if there is room. A tier of 0 is a bumper. */
void merge_add(struct merge *state, int tier, struct vec place, struct vec velocity);

/* Later ones move up a place. */
void merge_remove(struct merge *state, int index);

/* Brings every disc into line with the tuning. */
void merge_retune(struct merge *state);

/* Two of this tier stay apart. Old replays depend on that, however many tiers there are. */
#define MERGE_TOP_TIER 13
_Static_assert(MERGE_TOP_TIER <= MERGE_TIERS, "a merge makes a tier that exists");

/* Whether spheres of those tiers merge when they touch. */
static inline bool merge_are_twins(int a, int b)
{
    int lower = int_min(a, b);
    return lower > 0 && lower < MERGE_TOP_TIER && (a == b || int_max(a, b) == MERGE_STAR);
}

bool merge_has_twin(const struct merge *state, int tier);

#endif
