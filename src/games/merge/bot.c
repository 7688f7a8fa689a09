#include "games/merge/bot.h"

#include "games/merge/launcher.h"
#include "games/merge/shortlist.h"

#define AIMS 12
/* With few shots, each must be tried finely. */
#define PUZZLE_AIMS (3 * AIMS)
_Static_assert(PUZZLE_AIMS + 1 <= MOVES_MOST, "the search has room for them, and for a wait");
#define MOVE_TICKS 96
#define LEAST_WATCH_TICKS 42
#define JUDGED_MOVE_TICKS 165
#define TURN_STRIDE FIXED(9) /* degrees */

/* What things are worth to the search. A shot makes up for the sphere that it adds. */
#define ORDER_VALUE 20000
#define SHOT_VALUE 900
#define SPHERE_COST 500
#define DANGER_COST 20000
#define CREEP_COST 1500 /* for each unit */
/* In units: the cost of danger starts this near the line, and a twin further off is no worse. */
#define DANGER_ROOM FIXED(2)
#define FAR_TWIN FIXED(6)
/* For each unit, times the tier: from its twin, and from the far end, where a small one counts as
 * so many tiers more. */
#define TWIN_GAP_COST 10
#define END_GAP_COST 4
#define END_GAP_TIERS 2

#define NICHES_PER_UNIT 2
/* So many times the matter that an order takes counts as all but filling it. */
#define AMPLE_MATTER 2
/* Further orders add nothing to progress, which would overflow. */
#define MOST_COUNTED_ORDERS 100000

/* With a launcher that turns or swaps there are too many shots to try, so it goes by eye first. */
static size_t list_judged_moves(const struct merge *state, const struct merge_level *level,
                                struct move *moves)
{
    struct plan plans[MOVES_MOST - 1];
    size_t room = level->queue.count ? COUNT_OF(plans) : AIMS;
    size_t count = merge_shortlist(state, level, TURN_STRIDE, plans, room);
    for (size_t i = 0; i < count; i++) {
        moves[i] = (struct move){0};
        int32_t taken = merge_add_plan(&moves[i], state, level, &plans[i]);
        move_add(&moves[i], 0, 0, 0, int_max(JUDGED_MOVE_TICKS - taken, MOVE_TICKS));
    }
    moves[count] = move_of(0, 0, 0, JUDGED_MOVE_TICKS);
    return count + 1;
}

size_t merge_moves(const void *state, const void *level, struct move *moves)
{
    const struct merge *merge = state;
    const struct merge_level *table = level;
    if (merge->tuning.launcher.widest || merge->tuning.launcher.swaps)
        return list_judged_moves(merge, table, moves);
    struct circle preview = merge_preview(merge, table);
    fixed stride = fixed_per_tick(merge->tuning.launcher.speed);
    fixed top = table->rail_top + preview.radius;
    fixed span = int_max(0, table->rail_bottom - preview.radius - top);
    int aims = !merge->loaded ? 0 : table->queue.count ? PUZZLE_AIMS : AIMS;
    for (int i = 0; i < aims; i++) {
        moves[i] = (struct move){0};
        int32_t taken = move_add_shift(&moves[i], true,
                                       (top + span * i / (aims - 1) - preview.centre.y) / stride);
        taken += move_add(&moves[i], 0, 0, BUTTON_A, STROKE_LEAST_TICKS);
        move_add(&moves[i], 0, 0, 0, int_max(MOVE_TICKS - taken, LEAST_WATCH_TICKS));
    }
    moves[aims] = move_of(0, 0, 0, MOVE_TICKS);
    return (size_t)aims + 1;
}

/* The cost, for each tier, of how far it has to go to meet its like. */
static int32_t gap_to_twin(const struct merge *state, int index)
{
    const struct disc *disc = &state->discs[index];
    int64_t nearest = fixed_square(2 * disc->radius + FAR_TWIN);
    bool has_twin = false;
    for (int i = 0; i < state->count; i++) {
        if (i == index || state->spheres[i].tier != state->spheres[index].tier)
            continue;
        int64_t distance = vec_length_squared(vec_sub(state->discs[i].place, disc->place));
        nearest = distance < nearest ? distance : nearest;
        has_twin = true;
    }
    return has_twin ? fixed_floor((fixed_root(nearest) - 2 * disc->radius) * TWIN_GAP_COST) : 0;
}

struct rating merge_rate(const void *state, const void *level)
{
    const struct merge *merge = state;
    const struct merge_level *table = level;
    struct rating rating = {.value = (int64_t)merge->filled * ORDER_VALUE +
                                     (int64_t)merge->shots * SHOT_VALUE -
                                     fixed_mul(merge->creep, CREEP_COST),
                            .niche = (uint32_t)merge->shots};
    int32_t matter = 0; /* in spheres of tier 1, of those that can still become the order */
    for (int i = 0; i < merge->count; i++) {
        const struct disc *disc = &merge->discs[i];
        int tier = merge->spheres[i].tier;
        if (!tier)
            continue;
        fixed room = disc->place.x - merge_line(merge, table);
        int32_t from_end =
            fixed_floor((FIXED(table->columns) - disc->place.x - disc->radius) * END_GAP_COST);
        rating.value -=
            SPHERE_COST + from_end * (END_GAP_TIERS + tier) + gap_to_twin(merge, i) * tier;
        if (room < DANGER_ROOM)
            rating.value -= fixed_scale(DANGER_COST, DANGER_ROOM - room, DANGER_ROOM);
        matter += tier < merge->order ? 1 << (tier - 1) : 0;
        rating.niche =
            niche_with(niche_with(rating.niche, fixed_floor(disc->place.x * NICHES_PER_UNIT)),
                       fixed_floor(disc->place.y * NICHES_PER_UNIT));
    }
    int32_t ample = AMPLE_MATTER << (merge->order - 1);
    int32_t part = rating_progress(int_min(matter, ample), ample);
    rating.progress = (int_min(merge->filled, MOST_COUNTED_ORDERS) * RATING_WON + part) /
                      (table->goal ? table->goal : MERGE_ENDLESS_GOAL);
    return rating;
}
