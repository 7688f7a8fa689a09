#include "games/merge/generate/furniture.h"

void merge_lay_pinball(struct baize *baize)
{
    static const struct berth figures[][2] = {
        {{7, 0}, {4, 3}}, {{7, 3}, {4, 0}}, {{7, 3}, {4, 3}}, {{8, 0}, {4, 0}}};
    const struct berth *figure = RNG_PICK(&baize->rng, figures);
    baize_put_both(baize, figure[0], BAIZE_BUMPER);
    baize_put_both(baize, figure[1], BAIZE_BUMPER);
    baize_diamonds(baize, AT(0, baize->side), baize_roll(baize, 0, 1), BAIZE_WALL);
    int tier = baize_roll(baize, 1, 3);
    baize_twins(baize, AT(2, 2), tier);
    baize_sphere(baize, AT(1, 0), tier + 1);
}

void merge_lay_stairs(struct baize *baize)
{
    enum { TREAD = 3 };
    int rise = baize_roll(baize, 1, 2);
    int tier = baize_roll(baize, 3, 5);
    for (int step = 0; step < 3; step++) {
        int out = (step - 1) * TREAD;
        if (step)
            baize_fill(baize, AT(0, out - 1), AT(step * rise - 1, baize->side), BAIZE_WALL);
        baize_sphere(baize, AT(step * rise + 1, out), tier - step);
    }
}

void merge_lay_lawn(struct baize *baize)
{
    int side = baize->side;
    int back = baize_roll(baize, 3, 4);
    switch (baize_roll(baize, 0, 3)) {
    case 0: /* borders */
        baize_fill_both(baize, AT(0, side - 1), AT(back + 3, side), BAIZE_ROUGH);
        break;
    case 1: /* mown stripes */
        for (int out = side % 2; out <= side; out += 2)
            baize_fill_both(baize, AT(0, out), AT(back + out / 2, out), BAIZE_ROUGH);
        break;
    case 2: /* a chequer */
        baize_fill_both(baize, AT(0, 2), AT(2, side), BAIZE_ROUGH);
        baize_fill_both(baize, AT(3, 0), AT(back + 2, 1), BAIZE_ROUGH);
        break;
    default: /* half-moon beds */
        baize_diamonds(baize, AT(back + 1, side), 2, BAIZE_ROUGH);
        baize_diamonds(baize, AT(0, 0), 2, BAIZE_ROUGH);
    }
    baize_twins(baize, AT(back, side - 1), baize_roll(baize, 1, 3));
    baize_sphere(baize, AT(1, 0), baize_roll(baize, 4, 5));
}

void merge_lay_gate(struct baize *baize)
{
    int back = baize_roll(baize, 6, 7);
    int post = baize->side - 1;
    baize_fill_both(baize, AT(back, post), AT(back, baize->side), BAIZE_WALL);
    if (rng_chance(&baize->rng, 50))
        baize_fill_both(baize, AT(back + 1, baize->side), AT(back + 2, baize->side), BAIZE_WALL);
    baize_fill_both(baize, AT(back - baize_roll(baize, 2, 3), post), AT(back - 1, baize->side),
                    BAIZE_ROUGH);
    baize_sphere(baize, AT(back, 0), baize_roll(baize, 4, 5));
    baize_twins(baize, AT(1, 2), baize_roll(baize, 2, 3));
}

void merge_lay_fountain(struct baize *baize)
{
    int back = baize_roll(baize, 5, 6);
    int tier = baize_roll(baize, 1, 3);
    baize_diamonds(baize, AT(back, 0), baize_roll(baize, 1, 2), BAIZE_ROUGH);
    baize_put_both(baize, AT(back, 0), BAIZE_BUMPER);
    baize_put_both(baize, AT(0, baize->side), BAIZE_WALL);
    baize_twins(baize, AT(back, 3), tier);
    baize_sphere(baize, AT(back - 3, 0), tier + 1);
}

void merge_lay_piers(struct baize *baize)
{
    bool has_two = baize->side > 4;
    int out = has_two ? 2 : 0;
    int end = has_two ? baize_roll(baize, 1, 2) : baize_roll(baize, 2, 4);
    int tier = baize_roll(baize, 2, 3);
    baize_fill_both(baize, AT(0, out), AT(end, out), BAIZE_WALL);
    if (rng_chance(&baize->rng, 50))
        baize_put_both(baize, AT(end + 1, out), BAIZE_BUMPER);
    baize_sphere(baize, AT(1, baize->side - 1), tier);
    baize_sphere(baize, AT(1, 1 - baize->side), tier + 1);
    if (has_two)
        baize_sphere(baize, AT(1, 0), tier + 2);
}

void merge_lay_breakwater(struct baize *baize)
{
    int back = baize_roll(baize, 6, 7);
    int tier = baize_roll(baize, 2, 4);
    baize_fill_both(baize, AT(back, 0), AT(back, 1), BAIZE_WALL);
    if (rng_chance(&baize->rng, 50))
        baize_put_both(baize, AT(back + 1, 0), BAIZE_BUMPER);
    baize_diamonds(baize, AT(0, baize->side), baize_roll(baize, 1, 2), BAIZE_ROUGH);
    baize_sphere(baize, AT(1, 0), tier + 1);
    baize_twins(baize, AT(3, 2), tier - 1);
}

void merge_lay_prow(struct baize *baize)
{
    int beam = baize_roll(baize, 0, baize->side - 3);
    int tip = beam + baize_roll(baize, 1, 2);
    int tier = baize_roll(baize, 1, 3);
    baize_fill_both(baize, AT(0, 0), AT(beam, 1), BAIZE_WALL);
    baize_fill(baize, AT(0, 0), AT(tip, 0), BAIZE_WALL);
    baize_put_both(baize, AT(tip + 1, 0), BAIZE_BUMPER);
    baize_twins(baize, AT(1, baize->side - 1), tier + 1);
    baize_twins(baize, AT(3, baize->side - 1), tier);
}

void merge_lay_locks(struct baize *baize)
{
    int side = baize->side;
    int inner = baize_roll(baize, 3, 4);
    int outer = inner + baize_roll(baize, 3, 4);
    int tier = baize_roll(baize, 2, 4);
    baize_fill(baize, AT(inner, 3), AT(inner, side), BAIZE_WALL);
    baize_fill(baize, AT(outer, -3), AT(outer, -side), BAIZE_WALL);
    baize_sphere(baize, AT(inner, 2 - side), tier);
    baize_sphere(baize, AT(outer, side - 2), tier - 1);
    baize_sphere(baize, AT(1, 0), tier + 1);
}

void merge_lay_funnel(struct baize *baize)
{
    int steps = baize->side - baize_roll(baize, 1, 2);
    int run = baize_roll(baize, 1, steps > 3 ? 2 : 3);
    int tier = baize_roll(baize, 3, 5);
    for (int step = 0; step < steps; step++)
        baize_fill_both(baize, AT(0, baize->side - step),
                        AT((steps - step) * run - 1, baize->side - step), BAIZE_WALL);
    for (int lens = 0; lens < 3; lens++)
        baize_sphere(baize, AT(1 + 3 * lens, 0), tier - lens);
}
