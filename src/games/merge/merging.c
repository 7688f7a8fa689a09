#include "games/merge/merging.h"

#include <assert.h>

#include "games/merge/orders.h"
#include "games/merge/spheres.h"
#include "games/merge/style.h"

/* Two of this tier stay apart. Old replays depend on that, however many tiers there are. */
#define TOP_TIER 13
_Static_assert(TOP_TIER <= MERGE_TIERS, "a merge makes a tier that exists");

static const struct event_kind merged = {"merged", {"tier"}, LOUDNESS_MINOR, FLOURISH_SPARK};

struct pair {
    int older, younger;
    int64_t distance; /* squared */
};

static bool comes_first(struct pair a, struct pair b)
{
    if (a.distance != b.distance)
        return a.distance < b.distance;
    return a.older != b.older ? a.older < b.older : a.younger < b.younger;
}

static struct vec midpoint(struct vec a, struct vec b)
{
    return (struct vec){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

/* The nearest two that can merge and are not yet taken. Its `older` is -1 if there are none. */
static struct pair find_pair(const struct merge *state, const struct merge_level *level,
                             const struct disc_workspace *work, const bool *is_taken)
{
    struct pair best = {-1, -1, INT64_MAX};
    for (int i = 0; i < work->contact_count; i++) {
        struct pair pair = {int_min(work->contacts[i].a, work->contacts[i].b),
                            int_max(work->contacts[i].a, work->contacts[i].b), 0};
        if (pair.younger == DISCS_MOST)
            continue;
        const struct sphere *a = &state->spheres[pair.older];
        const struct sphere *b = &state->spheres[pair.younger];
        if (!a->tier || a->tier != b->tier || a->tier >= TOP_TIER || a->wait || b->wait ||
            is_taken[pair.older] || is_taken[pair.younger])
            continue;
        struct vec between =
            midpoint(state->discs[pair.older].place, state->discs[pair.younger].place);
        if (level->walls[fixed_floor(between.y) * level->columns + fixed_floor(between.x)])
            continue;
        pair.distance = vec_length_squared(
            vec_sub(state->discs[pair.older].place, state->discs[pair.younger].place));
        if (pair.distance <= fixed_square(2 * merge_radius(a->tier) + state->tuning.merge.reach) &&
            comes_first(pair, best))
            best = pair;
    }
    return best;
}

void merge_join_touching(struct merge *state, const struct merge_level *level,
                         const struct disc_workspace *work, struct events *events)
{
    struct birth {
        int tier;
        struct vec place, velocity;
    } births[MERGE_MOST_DISCS / 2];
    bool is_taken[MERGE_MOST_DISCS] = {false};
    int count = 0;
    for (struct pair pair; (pair = find_pair(state, level, work, is_taken)).older >= 0;) {
        const struct disc *a = &state->discs[pair.older];
        const struct disc *b = &state->discs[pair.younger];
        assert((size_t)count < COUNT_OF(births));
        births[count++] =
            (struct birth){state->spheres[pair.older].tier + 1, midpoint(a->place, b->place),
                           midpoint(a->velocity, b->velocity)};
        is_taken[pair.older] = is_taken[pair.younger] = true;
    }
    for (int i = state->count - 1; i >= 0 && count; i--)
        if (is_taken[i])
            merge_remove(state, i);
    for (const struct birth *birth = births; birth < births + count; birth++) {
        int32_t points = birth->tier * state->tuning.merge.points;
        play_add_score(&state->play, points);
        events_add(events, (struct event){.kind = &merged,
                                          .place = birth->place,
                                          .values = {birth->tier},
                                          .points = points,
                                          .style = merge_tier_style(birth->tier)});
        if (birth->tier == state->order) {
            merge_fill_order(state, level, birth->place, events);
            continue;
        }
        assert(state->count < MERGE_MOST_DISCS);
        merge_add(state, birth->tier, birth->place, birth->velocity);
        state->spheres[state->count - 1].wait = (int16_t)fixed_to_ticks(state->tuning.merge.wait);
    }
}
