#include "games/merge/line.h"

/* A shot crosses from the launcher to the line sooner than this, and is no cause for alarm. */
#define ALARM_TICKS 20

void merge_watch_line(struct merge *state, const struct merge_level *level)
{
    for (int i = 0; i < state->count; i++) {
        struct sphere *sphere = &state->spheres[i];
        bool is_behind =
            sphere->tier && !sphere->flight && state->discs[i].place.x < merge_line(state, level);
        sphere->behind = (int16_t)(is_behind ? sphere->behind + 1 : 0);
    }
}

int merge_longest_behind(const struct merge *state)
{
    int longest = -1;
    for (int i = 0; i < state->count; i++)
        if (state->spheres[i].behind > (longest < 0 ? 0 : state->spheres[longest].behind))
            longest = i;
    return longest;
}

int32_t merge_danger(const struct merge *state)
{
    int index = merge_longest_behind(state);
    if (index < 0 || state->spheres[index].behind < ALARM_TICKS)
        return -1;
    return int_max(0, fixed_to_ticks(state->tuning.line.grace) - state->spheres[index].behind);
}
