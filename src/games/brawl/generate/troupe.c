#include "games/brawl/generate/troupe.h"

#include "games/brawl/state.h"

/* A wave has at most so many of a kind, and one more for each so much of its budget. */
#define MOST_ALIKE 2
#define BUDGET_FOR_ANOTHER 14

static const struct kind {
    const char *id;
    int32_t weight;
    const char *name;
} kinds[FOE_COUNT] = {
    [FOE_THUG] = {"thug", 2, NULL},           [FOE_RUNNER] = {"runner", 3, NULL},
    [FOE_THROWER] = {"thrower", 3, NULL},     [FOE_BOMBER] = {"bomber", 3, NULL},
    [FOE_MEDIC] = {"medic", 3, NULL},         [FOE_SHIELD] = {"shield", 4, NULL},
    [FOE_LANCER] = {"lancer", 4, NULL},       [FOE_SWEEPER] = {"sweeper", 4, NULL},
    [FOE_HEAVY] = {"heavy", 5, NULL},         [FOE_WRESTLER] = {"wrestler", 5, NULL},
    [FOE_SAL] = {"bull", 11, "Big Sal"},      [FOE_CAPTAIN] = {"captain", 14, "The Captain"},
    [FOE_VIPER] = {"viper", 15, "Viper"},     [FOE_RIVET] = {"rivet", 17, "Rivet"},
    [FOE_FROST] = {"frost", 18, "Old Frost"}, [FOE_BARON] = {"baron", 22, "The Baron"},
};

struct muster {
    struct wave_order order;
    struct buffer ids;
    int32_t weight, count;
    int32_t alike[FOE_COUNT];
};

struct shortlist {
    int32_t count;
    enum foe foes[FOE_COUNT];
};

static void enlist(struct muster *muster, enum foe foe)
{
    buffer_format(&muster->ids, "\t%s", kinds[foe].id);
    muster->weight += kinds[foe].weight;
    muster->count++;
    muster->alike[foe]++;
}

/* Two medics would heal each other, and one beside a boss would undo the fight. */
static int32_t most_alike(const struct muster *muster, enum foe foe)
{
    if (foe == FOE_MEDIC)
        return muster->order.leader < TROUPE_FIRST_BOSS;
    return MOST_ALIKE + muster->order.budget / BUDGET_FOR_ANOTHER;
}

/* It must leave a sum that others can make up, in the places that are left. */
static void consider(const struct muster *muster, enum foe foe, struct shortlist *list)
{
    int32_t left = muster->order.budget - muster->weight;
    int32_t weight = kinds[foe].weight;
    if ((weight == left || left - weight >= kinds[FOE_THUG].weight) &&
        weight * (BRAWL_WAVE_MOST - muster->count) >= left &&
        muster->alike[foe] < most_alike(muster, foe))
        list->foes[list->count++] = foe;
}

/* The troupe's own if any will do; else any of the rank and file; else bosses. */
static struct shortlist list_recruits(const struct muster *muster, const struct troupe *troupe)
{
    struct shortlist list = {0};
    for (size_t i = 0; i < COUNT_OF(troupe->stars); i++)
        consider(muster, troupe->stars[i], &list);
    for (size_t i = 0; i < COUNT_OF(troupe->extras); i++)
        consider(muster, troupe->extras[i], &list);
    if (list.count)
        return list;
    for (enum foe foe = FOE_THUG; foe < FOE_COUNT && !(foe == TROUPE_FIRST_BOSS && list.count);
         foe++)
        consider(muster, foe, &list);
    return list;
}

int32_t troupe_add_wave(struct blueprint *blueprint, struct rng *rng, const struct troupe *troupe,
                        struct wave_order order)
{
    struct muster muster = {.order = order};
    enlist(&muster, order.leader);
    for (struct shortlist list; (list = list_recruits(&muster, troupe)).count;)
        enlist(&muster, list.foes[rng_between(rng, 0, list.count - 1)]);
    blueprint_add_row(blueprint, "wave\t%d\tlock%s", order.column, muster.ids.bytes);
    buffer_free(&muster.ids);
    return muster.weight;
}

const char *troupe_name_boss(enum foe boss)
{
    return kinds[boss].name;
}
