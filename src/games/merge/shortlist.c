#include "games/merge/shortlist.h"

/* Shots that end alike are alike. */
static uint32_t kind_of(const struct plan *plan)
{
    struct vec heading = vec_sub(plan->path.end, plan->path.bank);
    uint32_t kind = niche_with(plan->swaps, plan->path.target);
    kind = niche_with(niche_with(kind, plan->path.end.x / FIXED_ONE),
                      plan->path.end.y / FIXED_HUNDREDTHS(70));
    return niche_with(kind, int_abs(heading.y) * 3 > heading.x ? int_sign(heading.y) : 0);
}

/* Keeps the best of each kind, and of those the best, in order. */
static void offer_plan(struct plan *plans, size_t *count, size_t room, struct plan plan)
{
    size_t index = 0;
    while (index < *count && kind_of(&plans[index]) != kind_of(&plan))
        index++;
    index -= index == room;
    if (plan.worth == INT32_MIN || (index < *count && plans[index].worth >= plan.worth))
        return;
    *count += index == *count;
    for (; index > 0 && plans[index - 1].worth < plan.worth; index--)
        plans[index] = plans[index - 1];
    plans[index] = plan;
}

size_t merge_shortlist(const struct merge *state, const struct merge_level *level, fixed stride,
                       struct plan *plans, size_t room)
{
    size_t count = 0;
    int turns = stride ? state->tuning.launcher.widest / stride : 0;
    for (int swaps = 0; swaps <= (state->tuning.launcher.swaps && state->next != state->loaded);
         swaps++)
        for (int turn = -turns; turn <= turns; turn++)
            for (fixed y = level->rail_top; y <= level->rail_bottom;
                 y += turn ? FIXED_ONE : FIXED_ONE / 3)
                offer_plan(plans, &count, room,
                           merge_judge(state, level, swaps, y, turn * stride, true));
    return count;
}
