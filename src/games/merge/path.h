/* Where a shot goes until it first touches a sphere: what the guide shows. */
#ifndef RICOTTY_GAMES_MERGE_PATH_H
#define RICOTTY_GAMES_MERGE_PATH_H

#include "games/merge/state.h"

struct aim {
    int tier;
    fixed y, angle; /* of the launcher: units, and degrees clockwise */
};

struct path {
    struct vec from, bank, end; /* `bank` is `from` if it does not */
    int target;                 /* the disc that it touches at its end, or -1 */
    bool is_cut;                /* it banks again at its end, and what follows is not shown */
};

/* Where a sphere of that tier lies in the launcher. */
struct circle merge_circle_at(const struct merge_level *level, int tier, fixed y);
/* Whether something is in its way there. */
bool merge_is_in_the_way(const struct merge *state, const struct merge_level *level,
                         struct circle circle);

struct path merge_trace(const struct merge *state, const struct merge_level *level, struct aim aim);

/* Whether a shot of that tier is sure to merge at the path's end. One that only just grazes its
 * twin can pass between two ticks. */
bool merge_path_is_true(const struct merge *state, struct path path, int tier);

/* As grid_sweep(), against the table's walls and edge. */
bool merge_sweep_walls(const struct merge_level *level, struct sweep *sweep);

/* Whether a shot banks off a wall with that normal; one that faces the launcher stops it. */
static inline bool merge_is_side(struct vec normal)
{
    return int_abs(normal.y) > int_abs(normal.x);
}

#endif
