#include "rules/generator.h"

#include "base/hash.h"

struct rng recipe_rng(struct recipe recipe)
{
    struct rng seed = {recipe.seed};
    return (struct rng){hash_int(hash_int(rng_next(&seed), (int32_t)recipe.purpose), recipe.stage)};
}

static void deal_round(uint64_t round, int32_t count, int32_t *order)
{
    struct rng rng = {round};
    rng.state = rng_next(&rng);
    for (int32_t i = 0; i < count; i++)
        order[i] = i;
    rng_shuffle(&rng, order, count);
}

int32_t recipe_choose_idea(struct recipe recipe, int32_t stages, int32_t count)
{
    uint64_t turn = recipe.seed * (uint64_t)stages + (uint64_t)recipe.stage;
    int32_t place = (int32_t)(turn % (uint64_t)count);
    if (count < 3)
        return place;
    int32_t order[RECIPE_MOST_IDEAS] = {0};
    int32_t before[RECIPE_MOST_IDEAS] = {0};
    deal_round(turn / (uint64_t)count, count, order);
    deal_round(turn / (uint64_t)count - 1, count, before);
    bool swaps_first_two = order[0] == before[count - 1];
    return order[swaps_first_two && place < 2 ? 1 - place : place];
}
