/* How good a shot looks, going by the guide and by eye. The bot and the model players share it. */
#ifndef RICOTTY_GAMES_MERGE_JUDGE_H
#define RICOTTY_GAMES_MERGE_JUDGE_H

#include "games/merge/path.h"
#include "rules/move.h"

struct plan {
    struct aim aim;
    bool swaps;
    struct path path;
    int32_t worth;
};

/* For the loaded sphere or, with `swaps`, the next. Its worth is INT32_MIN if it cannot be shot.
 * `has_foresight` also counts chains, and what it leaves for the other sphere. */
struct plan merge_judge(const struct merge *state, const struct merge_level *level, bool swaps,
                        fixed y, fixed angle, bool has_foresight);

/* Whether a sphere of that tier looks set to fill the order if it hits that disc. */
bool merge_would_fill(const struct merge *state, int tier, int target);

/* The keys that swap, slide, turn and shoot; the launcher is straight. Returns the ticks they take.
 */
int32_t merge_add_plan(struct move *move, const struct merge *state,
                       const struct merge_level *level, const struct plan *plan);

#endif
