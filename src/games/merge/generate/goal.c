#include "games/merge/generate/goal.h"

#include "rules/generator.h"

#define MOST_ORDERS 5
#define LEAST_ORDER 5
/* In percent of an idea's matter: what the easiest table asks for, and the hardest. */
#define EASIEST_SHARE 45
#define HARDEST_SHARE 145

/* The last comes first. */
struct orders {
    int count;
    int tiers[MOST_ORDERS];
    int32_t matter;
};

static int32_t share_for(int32_t difficulty)
{
    int32_t beyond = difficulty - RECIPE_NORMAL;
    return 100 + beyond * (beyond < 0 ? 100 - EASIEST_SHARE : HARDEST_SHARE - 100) / RECIPE_NORMAL;
}

/* They never fall, so a sphere that is made too soon is on the way to a later one. */
static struct orders choose_orders(struct rng *rng, int tier, int32_t matter)
{
    struct orders orders = {0};
    int32_t slack = baize_matter_of(LEAST_ORDER) / 2;
    while (orders.count < MOST_ORDERS && tier >= LEAST_ORDER) {
        int32_t left = matter + slack - orders.matter;
        int32_t cost = baize_matter_of(tier);
        /* The first order should come soon, and smaller ones may do if there is room for them. */
        bool is_too_large = cost > left || (tier > LEAST_ORDER + 1 && left - cost < 2 * slack);
        bool may_split = orders.count && left <= cost / 2 * (MOST_ORDERS - 1 - orders.count);
        if (is_too_large || (tier > LEAST_ORDER && may_split && rng_chance(rng, 50))) {
            tier--;
        } else {
            orders.tiers[orders.count++] = tier;
            orders.matter += cost;
        }
    }
    return orders;
}

static void write_medals(struct blueprint *blueprint, int32_t par)
{
    /* In percent of par. Nearly any win earns bronze. */
    static const int32_t shares[MEDAL_END] = {0, 30, 100, 128, 155};
    int32_t marks[MEDAL_END] = {0};
    for (enum medal medal = MEDAL_BRONZE; medal < MEDAL_END; medal++)
        marks[medal] = par * shares[medal] / 100;
    blueprint_add_medals(blueprint, marks);
}

void merge_write_goal(struct baize *baize, const struct idea *idea, int last_order,
                      int32_t difficulty)
{
    struct orders orders = choose_orders(
        &baize->rng, last_order, baize->matter + idea->matter * share_for(difficulty) / 100);
    struct phrase row = {"order"};
    for (int i = orders.count - 1; i >= 0; i--)
        row = text_format("%s\t%d", row.text, orders.tiers[i]);
    write_medals(&baize->blueprint, (orders.matter - baize->matter) * idea->par);
    blueprint_add_row(&baize->blueprint, "goal\t%d\n%s", orders.count, row.text);
}
