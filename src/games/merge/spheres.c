#include "games/merge/spheres.h"

#include <assert.h>
#include <string.h>

_Static_assert(MERGE_MOST_DISCS <= DISCS_MOST, "the solver has room for a full table");

#define STAR_SIZE_TIER 2

/* Radius 0.5 x 1.21^(tier - 1), and the inverse of the mass radius^3 / tier^0.8. */
static const struct {
    fixed radius, lightness;
} tiers[MERGE_TIERS] = {
    {32768, 524288}, {39649, 515273}, {47976, 402304}, {58051, 285857}, {70241, 192895},
    {84992, 125983}, {102840, 80447}, {124436, 50530}, {150568, 31341}, {182187, 19247},
    {220447, 11725}, {266741, 7096},  {322756, 4270},
};

static int shape_of(int tier)
{
    return (tier == MERGE_STAR ? STAR_SIZE_TIER : tier) - 1;
}

fixed merge_radius(int tier)
{
    assert(tier >= 1 && tier <= MERGE_STAR);
    return tiers[shape_of(tier)].radius;
}

static void shape_disc(const struct merge_tuning *tuning, struct disc *disc, int tier)
{
    disc->radius = tier ? merge_radius(tier) : tuning->bumper.radius;
    disc->lightness = tier ? tiers[shape_of(tier)].lightness : 0;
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
    assert(index >= 0 && index < state->count);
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

bool merge_has_twin(const struct merge *state, int tier)
{
    for (int i = 0; i < state->count; i++)
        if (merge_are_twins(state->spheres[i].tier, tier))
            return true;
    return false;
}
