#include "games/merge/generate/openings.h"

/* A triangle or a diamond, with its point toward the launcher. */
void merge_lay_rack(struct baize *baize)
{
    static const int tiers[][5] = {
        {1, 2, 3, 4, 5}, {2, 1, 3, 2, 4}, {3, 2, 1, 3, 4}, {1, 3, 2, 4, 3}, {2, 3, 1, 2, 5}};
    const int *rank_tiers = RNG_PICK(&baize->rng, tiers);
    int ranks = rng_chance(&baize->rng, 50) ? 3 : 5;
    int point = ranks == 3 ? baize_roll(baize, 5, 6) : 7;
    for (int rank = 0, back = point; rank < ranks && back > 0; rank++, back -= 2)
        for (int out = 2 - int_abs(rank - 2); out >= 0; out -= 2)
            baize_twins(baize, AT(back, out), rank_tiers[rank] + (rank == 2 && out == 0));
    baize_put_both(baize, AT(0, baize->side), BAIZE_BUMPER);
    baize_put_both(baize, AT(baize->blueprint.columns / 2 - 1, baize->side), BAIZE_BUMPER);
}

/* Each sphere lies within a leap of the next size up. */
void merge_lay_dominoes(struct baize *baize)
{
    static const struct trail {
        bool is_mirrored;
        struct berth links[5];
    } trails[] = {
        {true, {{7, 3}, {5, 3}, {3, 3}, {1, 2}, {1, 0}}},
        {true, {{8, 3}, {7, 2}, {5, 2}, {3, 1}, {1, 0}}},
        {true, {{8, 0}, {6, 0}, {5, 2}, {3, 2}, {1, 3}}},
        {true, {{7, 0}, {6, 1}, {5, 3}, {3, 2}, {2, 0}}},
        {false, {{8, 3}, {7, 2}, {5, 1}, {3, 0}, {1, -2}}},
        {false, {{6, 2}, {4, 3}, {2, 2}, {1, 0}, {2, -2}}},
    };
    const struct trail *trail = &RNG_PICK(&baize->rng, trails);
    for (int i = baize_roll(baize, 0, 1); i < (int)COUNT_OF(trail->links); i++)
        (trail->is_mirrored ? baize_twins : baize_sphere)(baize, trail->links[i], i + 1);
    if (baize->side > 4)
        baize_fill_both(baize, AT(0, baize->side), AT(baize_roll(baize, 0, 2), baize->side),
                        BAIZE_WALL);
}

void merge_lay_planet(struct baize *baize)
{
    int back = baize_roll(baize, 3, 4);
    int moon = baize_roll(baize, 1, 2);
    baize_sphere(baize, AT(back, 0), 7);
    baize_twins(baize, AT(back, 3), moon + 2);
    baize_twins(baize, AT(back + 2, 2), moon);
    baize_sphere(baize, AT(back + 3, 0), moon + 1);
    if (rng_chance(&baize->rng, 50))
        baize_twins(baize, AT(back - 2, 2), moon);
    baize_diamonds(baize, AT(0, baize->side), baize_roll(baize, 0, 1), BAIZE_WALL);
}

/* Its tail is rough cloth. */
void merge_lay_comet(struct baize *baize)
{
    int out = baize_roll(baize, 0, 2);
    int length = baize_roll(baize, 5, 6);
    for (int back = 3; back <= length + 1; back++) {
        int middle = out - out * (back - 2) / 3;
        int spread = back > 4;
        baize_fill(baize, AT(back, middle - spread), AT(back, middle + spread), BAIZE_ROUGH);
    }
    baize_sphere(baize, AT(1, out), baize_roll(baize, 5, 6));
    baize_put_both(baize, AT(baize_roll(baize, 3, 5), baize->side), BAIZE_BUMPER);
}
