#include "games/merge/generate/baize.h"

#define LAUNCHER_COLUMN 1
#define LINE_COLUMN 2

struct baize baize_open(struct rng rng, int columns, int rows)
{
    struct baize baize = {blueprint_open("merge", columns, rows), rng, .side = rows / 2};
    baize.down = rng_chance(&baize.rng, 50) ? 1 : -1;
    blueprint_put(&baize.blueprint, LAUNCHER_COLUMN, baize.side, "*");
    blueprint_fill(&baize.blueprint, LINE_COLUMN, 0, 1, rows, "|");
    return baize;
}

void baize_fill(struct baize *baize, struct berth from, struct berth to, const char *tile)
{
    for (int back = from.back; back <= to.back; back++)
        for (int out = int_min(from.out, to.out); out <= int_max(from.out, to.out); out++)
            blueprint_put(&baize->blueprint, baize->blueprint.columns - 1 - back,
                          baize->side + out * baize->down, tile);
}

void baize_sphere(struct baize *baize, struct berth berth, int tier)
{
    baize_fill(baize, berth, berth, text_format("%d", tier).text);
    baize->matter += baize_matter_of(tier);
}

static struct berth across(struct berth berth)
{
    return (struct berth){berth.back, -berth.out};
}

void baize_fill_both(struct baize *baize, struct berth from, struct berth to, const char *tile)
{
    baize_fill(baize, from, to, tile);
    baize_fill(baize, across(from), across(to), tile);
}

void baize_put_both(struct baize *baize, struct berth berth, const char *tile)
{
    baize_fill_both(baize, berth, berth, tile);
}

void baize_twins(struct baize *baize, struct berth berth, int tier)
{
    baize_sphere(baize, berth, tier);
    if (berth.out)
        baize_sphere(baize, across(berth), tier);
}

void baize_diamonds(struct baize *baize, struct berth centre, int radius, const char *tile)
{
    for (int out = -radius; out <= radius; out++) {
        int reach = radius - int_abs(out);
        baize_fill_both(baize, (struct berth){centre.back - reach, centre.out + out},
                        (struct berth){centre.back + reach, centre.out + out}, tile);
    }
}
