/* The dispenser, aiming and shooting. */
#ifndef RICOTTY_GAMES_MERGE_LAUNCHER_H
#define RICOTTY_GAMES_MERGE_LAUNCHER_H

#include "games/merge/path.h"
#include "rules/input.h"

/* In degrees: how the launcher turns for a press, and in each second that its key is held. */
#define MERGE_TURN_STEP FIXED(2)
#define MERGE_TURN_SPEED FIXED(60)

/* Where the loaded sphere lies. */
struct circle merge_preview(const struct merge *state, const struct merge_level *level);

/* Whether something is in its way there. */
bool merge_is_blocked(const struct merge *state, const struct merge_level *level);

/* Whether it is blocked wherever it is aimed. */
bool merge_is_walled_in(const struct merge *state, const struct merge_level *level);

/* Of the loaded sphere, as it is aimed. */
struct path merge_guide(const struct merge *state, const struct merge_level *level);

/* Starts the count of shots afresh, and loads the first two. */
void merge_fill_launcher(struct merge *state, const struct merge_level *level);

/* One tick of aiming, reloading and shooting. */
void merge_use_launcher(struct merge *state, const struct merge_level *level, struct input input,
                        struct events *events);

#endif
