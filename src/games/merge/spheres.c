/* How spheres slide, come to rest and merge. */
#include <string.h>

#include "games/merge/state.h"
#include "physics/bounce.h"

/* A pile that has had no speed for this long is jammed, and is left as it lies. */
#define SETTLE_TICKS TICKS_PER_SECOND
#define HEAD_ON_SLOPE FIXED_RATIO(1, 100)
#define HEAD_ON_SPEED FIXED(1)

static const struct event_kind merged = {"merged", {"tier"}, LOUDNESS_MINOR, FLOURISH_SPARK};

/* Radius 0.5 x 1.21^(tier - 1), and the inverse of the mass radius^3 / tier^0.8. */
static const struct {
    fixed radius, lightness;
} tiers[MERGE_TIERS] = {
    {32768, 524288}, {39649, 515273}, {47976, 402304}, {58051, 285857}, {70241, 192895},
    {84992, 125983}, {102840, 80447}, {124436, 50530}, {150568, 31341}, {182187, 19247},
    {220447, 11725}, {266741, 7096},  {322756, 4270},
};

fixed merge_radius(int tier)
{
    return tiers[tier - 1].radius;
}

static void shape_disc(const struct merge_tuning *tuning, struct disc *disc, int tier)
{
    disc->radius = tier ? merge_radius(tier) : tuning->bumper.radius;
    disc->lightness = tier ? tiers[tier - 1].lightness : 0;
    disc->restitution = tier ? tuning->table.restitution : tuning->bumper.restitution;
}

static void wake(struct merge *state)
{
    state->is_asleep = false;
    state->still_ticks = 0;
}

void merge_add(struct merge *state, int tier, struct vec place, struct vec velocity)
{
    if (state->count == MERGE_MOST_DISCS)
        return;
    state->discs[state->count] = (struct disc){.place = place, .velocity = velocity};
    shape_disc(&state->tuning, &state->discs[state->count], tier);
    state->spheres[state->count++] = (struct sphere){.tier = (uint8_t)tier};
    wake(state);
}

void merge_remove(struct merge *state, int index)
{
    size_t later = (size_t)(--state->count - index);
    memmove(&state->discs[index], &state->discs[index + 1], later * sizeof state->discs[0]);
    memmove(&state->spheres[index], &state->spheres[index + 1], later * sizeof state->spheres[0]);
    wake(state);
}

void merge_retune(struct merge *state)
{
    for (int i = 0; i < state->count; i++)
        shape_disc(&state->tuning, &state->discs[i], state->spheres[i].tier);
    wake(state);
}

/* Returns whether any sphere still has speed. */
static bool slow_down(struct merge *state, const struct merge_level *level)
{
    const struct merge_tuning *tuning = &state->tuning;
    bool has_speed = false;
    for (int i = 0; i < state->count; i++) {
        struct disc *disc = &state->discs[i];
        if (vec_is_zero(disc->velocity))
            continue;
        int column = int_clamp(fixed_floor(disc->place.x), 0, level->columns - 1);
        int row = int_clamp(fixed_floor(disc->place.y), 0, level->rows - 1);
        bool is_rough = level->tiles[row * level->columns + column] == MERGE_TILE_ROUGH;
        disc->velocity = damp_vec(disc->velocity,
                                  is_rough ? tuning->table.rough_damping : tuning->table.damping);
        if (disc->velocity.x < 0)
            disc->velocity.x = damp(disc->velocity.x, tuning->table.brake);
        if (vec_is_within(disc->velocity, (struct vec){0}, tuning->table.rest_speed))
            disc->velocity = (struct vec){0};
        has_speed |= !vec_is_zero(disc->velocity);
    }
    return has_speed;
}

/* Without this, shots from one spot would stack into a line and lose in a few seconds. */
static void nudge_head_on(struct merge *state, const struct disc_workspace *work)
{
    for (int i = 0; i < work->contact_count; i++) {
        const struct disc_contact *contact = &work->contacts[i];
        if (contact->b == DISCS_MOST || contact->gap > 0 || contact->closing < HEAD_ON_SPEED ||
            int_abs(contact->normal.y) > HEAD_ON_SLOPE)
            continue;
        int younger = int_max(contact->a, contact->b);
        if (state->spheres[younger].tier != state->spheres[contact->a + contact->b - younger].tier)
            state->discs[younger].velocity.y += rng_between(&state->play.rng, 0, 1)
                                                    ? state->tuning.table.nudge
                                                    : -state->tuning.table.nudge;
    }
}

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
        if (!a->tier || a->tier != b->tier || a->tier == MERGE_TIERS || a->wait || b->wait ||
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

static void merge_touching(struct merge *state, const struct merge_level *level,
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
        merge_add(state, birth->tier, birth->place, birth->velocity);
        state->spheres[state->count - 1].wait = (int16_t)fixed_to_ticks(state->tuning.merge.wait);
    }
}

void merge_move_spheres(struct merge *state, const struct merge_level *level, struct events *events)
{
    if (state->is_asleep)
        return;
    struct disc_workspace work;
    struct grid grid = merge_grid(level);
    bool is_waiting = false;
    for (int i = 0; i < state->count; i++) {
        is_waiting |= state->spheres[i].wait > 0;
        state->spheres[i].wait = (int16_t)(state->spheres[i].wait - (state->spheres[i].wait > 0));
    }
    bool has_moved = discs_step(state->discs, state->count, &grid, &work);
    nudge_head_on(state, &work);
    state->still_ticks = slow_down(state, level) || is_waiting ? 0 : state->still_ticks + 1;
    state->is_asleep = state->still_ticks > (has_moved ? SETTLE_TICKS : 0);
    merge_touching(state, level, &work, events);
}
