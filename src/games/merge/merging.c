#include "games/merge/merging.h"

#include <assert.h>

#include "games/merge/orders.h"
#include "games/merge/spheres.h"
#include "games/merge/streak.h"
#include "games/merge/style.h"

#define LEAP_SPEED FIXED(9)

static const struct event_kind merged = {
    "merged", {"tier"}, LOUDNESS_MINOR, FLOURISH_SPARK | FLOURISH_DEBRIS};
static const struct event_kind chained = {"chain", {"links"}, LOUDNESS_MINOR, FLOURISH_BLAST};

struct birth {
    int tier, links;
    bool is_hit; /* one of its two was a shot */
    struct vec place, velocity;
};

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
        if (!merge_are_twins(a->tier, b->tier) || a->wait || b->wait || is_taken[pair.older] ||
            is_taken[pair.younger])
            continue;
        struct vec between =
            midpoint(state->discs[pair.older].place, state->discs[pair.younger].place);
        if (level->walls[fixed_floor(between.y) * level->columns + fixed_floor(between.x)])
            continue;
        pair.distance = vec_length_squared(
            vec_sub(state->discs[pair.older].place, state->discs[pair.younger].place));
        if (pair.distance <= fixed_square(merge_radius(a->tier) + merge_radius(b->tier) +
                                          state->tuning.merge.reach) &&
            comes_first(pair, best))
            best = pair;
    }
    return best;
}

static struct birth birth_of(const struct merge *state, struct pair pair)
{
    const struct disc *a = &state->discs[pair.older];
    const struct disc *b = &state->discs[pair.younger];
    const struct sphere *older = &state->spheres[pair.older];
    const struct sphere *younger = &state->spheres[pair.younger];
    struct birth birth = {int_min(older->tier, younger->tier) + 1,
                          int_max(older->links, younger->links) + 1,
                          older->flight || younger->flight, midpoint(a->place, b->place),
                          midpoint(a->velocity, b->velocity)};
    /* A star only makes the other grow, where it lies. */
    if (older->tier != younger->tier)
        birth.place = older->tier == MERGE_STAR ? b->place : a->place;
    return birth;
}

/* The nearest twin that a new sphere would leap at, or NULL. Leaps let spheres that were laid in
 * order make a chain without luck. */
static const struct disc *find_leap(const struct merge *state, int index)
{
    const struct disc *disc = &state->discs[index];
    const struct disc *twin = NULL;
    fixed nearest = 2 * disc->radius + state->tuning.merge.pull;
    for (int i = 0; i < state->count && state->tuning.merge.pull; i++) {
        if (i == index || !merge_are_twins(state->spheres[i].tier, state->spheres[index].tier) ||
            state->spheres[i].tier == MERGE_STAR ||
            !vec_is_within(state->discs[i].place, disc->place, nearest))
            continue;
        twin = &state->discs[i];
        nearest = vec_length(vec_sub(twin->place, disc->place));
    }
    return twin;
}

static void pay_for(struct merge *state, const struct merge_level *level, const struct birth *birth,
                    struct events *events)
{
    static const char *const cheers[] = {"chain!", "chain x3!", "chain x4!!", "chain x5!!!"};
    int32_t factor = int_min(birth->links, state->tuning.chain.most);
    if (birth->is_hit)
        merge_count_hit(state, level, birth->place, events);
    int32_t points = birth->tier * state->tuning.merge.points * factor * merge_streak_factor(state);
    play_add_score(&state->play, points);
    state->tally.best_chain = int_max(state->tally.best_chain, birth->links);
    state->tally.best_tier = int_max(state->tally.best_tier, birth->tier);
    events_add(events, (struct event){.kind = &merged,
                                      .place = birth->place,
                                      .values = {birth->tier},
                                      .points = points,
                                      .style = merge_tier_style(birth->tier)});
    if (factor > 1)
        events_add(events,
                   (struct event){.kind = &chained,
                                  .place = birth->place,
                                  .values = {birth->links},
                                  .caption = cheers[int_min(factor - 2, COUNT_OF(cheers) - 1)],
                                  .style = merge_tier_style(birth->tier)});
}

static void add_newborn(struct merge *state, const struct birth *birth)
{
    int index = state->count;
    assert(index < MERGE_MOST_DISCS);
    merge_add(state, birth->tier, birth->place, birth->velocity);
    struct sphere *born = &state->spheres[index];
    born->wait = (int16_t)fixed_to_ticks(state->tuning.merge.wait);
    born->links = (uint8_t)(state->tuning.chain.most > 1 ? birth->links : 0);
    if (!find_leap(state, index))
        return;
    /* It gathers itself first, so that the eye can follow a chain link by link. It leaps as its
     * wait ends, so it must have one. */
    state->discs[index].velocity = (struct vec){0};
    born->wait = (int16_t)int_max(born->wait, 1);
}

void merge_join_touching(struct merge *state, const struct merge_level *level,
                         const struct disc_workspace *work, struct events *events)
{
    struct birth births[MERGE_MOST_DISCS / 2];
    bool is_taken[MERGE_MOST_DISCS] = {false};
    int count = 0;
    for (struct pair pair; (pair = find_pair(state, level, work, is_taken)).older >= 0;) {
        assert((size_t)count < COUNT_OF(births));
        births[count++] = birth_of(state, pair);
        is_taken[pair.older] = is_taken[pair.younger] = true;
    }
    for (int i = state->count - 1; i >= 0 && count; i--)
        if (is_taken[i])
            merge_remove(state, i);
    for (const struct birth *birth = births; birth < births + count; birth++) {
        pay_for(state, level, birth, events);
        if (birth->tier == state->order)
            merge_fill_order(state, level, birth->place, events);
        else
            add_newborn(state, birth);
    }
}

void merge_end_waits(struct merge *state)
{
    for (int i = 0; i < state->count; i++) {
        struct sphere *sphere = &state->spheres[i];
        const struct disc *twin =
            sphere->wait > 0 && --sphere->wait == 0 ? find_leap(state, i) : NULL;
        if (twin)
            state->discs[i].velocity =
                vec_with_length(vec_sub(twin->place, state->discs[i].place), LEAP_SPEED);
        /* A chain is over when its last link has come to rest. */
        if (!sphere->wait && vec_is_zero(state->discs[i].velocity))
            sphere->links = 0;
    }
}
