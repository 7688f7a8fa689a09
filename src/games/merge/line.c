#include "games/merge/line.h"

#include "games/merge/spheres.h"
#include "games/merge/style.h"

/* A shot crosses from the launcher to the line sooner than this, and is no cause for alarm. */
#define ALARM_TICKS 20

static const struct event_kind removed = {"removed", {"tier"}, LOUDNESS_SILENT, FLOURISH_DEBRIS};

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

int merge_sweep_off(struct merge *state, fixed x, struct events *events)
{
    int before = state->count;
    for (int i = state->count - 1; i >= 0; i--) {
        uint8_t tier = state->spheres[i].tier;
        if (!tier || state->discs[i].place.x >= x)
            continue;
        events_add(events, (struct event){.kind = &removed,
                                          .place = state->discs[i].place,
                                          .values = {tier},
                                          .style = merge_tier_style(tier)});
        merge_remove(state, i);
    }
    return before - state->count;
}
