#include "games/merge/judge.h"

#include "games/merge/launcher.h"
#include "games/merge/spheres.h"

#define HIT_WORTH 1000
#define LINK_WORTH 300
#define ORDER_WORTH 500
#define STAR_TIER_WORTH 150
#define DEPTH_WORTH 25    /* for each unit */
#define SEED_WORTH 400    /* of a shot that has no twin to miss */
#define LADDER_WORTH 90   /* of lying against the next tier up */
#define BURYING_COST 60   /* of covering a smaller one */
#define COVERING_COST 150 /* of covering the twin of the sphere that is left in hand */
#define BANK_COST 40
#define GRAZE_COST 300

/* The youngest sphere that a new one of that tier would leap at from beside `last`, or -1. */
static int find_link(const struct merge *state, int last, int tier)
{
    fixed reach = 2 * merge_radius(tier) + state->tuning.merge.pull;
    for (int i = state->count - 1; i >= 0 && tier < MERGE_TOP_TIER; i--)
        if (state->spheres[i].tier == tier &&
            vec_is_within(state->discs[i].place, state->discs[last].place, reach))
            return i;
    return -1;
}

/* How many merges would follow, going only by what lies near. Each raises `tier`. */
static int count_links(const struct merge *state, int target, int *tier)
{
    int links = 0;
    for (int last = target; *tier != state->order && (last = find_link(state, last, *tier)) >= 0;
         ++*tier)
        links++;
    return links;
}

bool merge_would_fill(const struct merge *state, int tier, int target)
{
    if (!merge_are_twins(state->spheres[target].tier, tier))
        return false;
    int made = int_min(state->spheres[target].tier, tier) + 1;
    count_links(state, target, &made);
    return made == state->order;
}

static int32_t worth_of_hit(const struct merge *state, const struct plan *plan, bool has_foresight)
{
    const struct path *path = &plan->path;
    int tier = int_min(state->spheres[path->target].tier, plan->aim.tier) + 1;
    struct vec normal = vec_unit(vec_sub(state->discs[path->target].place, path->end));
    fixed squareness = vec_dot(normal, vec_unit(vec_sub(path->end, path->bank)));
    int32_t worth = HIT_WORTH - fixed_mul(FIXED_ONE - squareness, GRAZE_COST);
    if (!has_foresight)
        return worth;
    /* A star hits anything, so it is worth only what it makes. */
    worth += plan->aim.tier == MERGE_STAR ? tier * STAR_TIER_WORTH - HIT_WORTH : tier;
    worth += count_links(state, path->target, &tier) * LINK_WORTH;
    return worth + (tier == state->order) * ORDER_WORTH;
}

static int32_t worth_of_lie(const struct merge *state, const struct plan *plan, int other,
                            bool has_foresight)
{
    int32_t worth = fixed_mul(plan->path.end.x, DEPTH_WORTH);
    int touched = plan->path.target < 0 ? 0 : state->spheres[plan->path.target].tier;
    if (!has_foresight)
        return worth;
    worth += merge_has_twin(state, plan->aim.tier) ? 0 : SEED_WORTH;
    worth += touched == plan->aim.tier + 1 ? LADDER_WORTH : 0;
    worth -= touched && touched < plan->aim.tier ? BURYING_COST : 0;
    return worth - (touched && touched == other ? COVERING_COST : 0);
}

struct plan merge_judge(const struct merge *state, const struct merge_level *level, bool swaps,
                        fixed y, fixed angle, bool has_foresight)
{
    struct plan plan = {{swaps ? state->next : state->loaded, y, angle}, swaps, .worth = INT32_MIN};
    struct circle circle = merge_circle_at(level, plan.aim.tier, y);
    plan.aim.y = circle.centre.y;
    if (!plan.aim.tier || merge_is_in_the_way(state, level, circle))
        return plan;
    plan.path = merge_trace(state, level, plan.aim);
    bool hits = plan.path.target >= 0 &&
                merge_are_twins(state->spheres[plan.path.target].tier, plan.aim.tier);
    plan.worth =
        hits ? worth_of_hit(state, &plan, has_foresight)
             : worth_of_lie(state, &plan, swaps ? state->loaded : state->next, has_foresight);
    plan.worth -= (angle != 0) * BANK_COST + plan.path.is_cut * HIT_WORTH;
    return plan;
}

int32_t merge_add_plan(struct move *move, const struct merge *state,
                       const struct merge_level *level, const struct plan *plan)
{
    fixed from = merge_circle_at(level, plan->aim.tier, state->aim).centre.y;
    fixed stride = fixed_per_tick(state->tuning.launcher.speed);
    fixed angle = plan->aim.angle;
    int32_t taken = move_add(move, 0, 0, BUTTON_B, plan->swaps);
    taken += move_add_shift(
        move, true, (plan->aim.y - from + int_sign(plan->aim.y - from) * stride / 2) / stride);
    if (angle)
        taken +=
            move_add(move, int_sign(angle), 0, 0,
                     1 + (int_abs(angle) - MERGE_TURN_STEP) / fixed_per_tick(MERGE_TURN_SPEED));
    return taken + move_add(move, 0, 0, BUTTON_A, STROKE_LEAST_TICKS);
}
