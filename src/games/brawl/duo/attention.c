#include "games/brawl/duo/attention.h"

/* In columns: how much further an enemy will go for each one by which that evens the split, and
 * the least gain that it changes its mind for. Every change lowers one sum, so none can flicker. */
#define EVENNESS_WORTH FIXED(30)
#define LEAST_GAIN FIXED(10)

static bool is_bound(const struct actor *enemy)
{
    return enemy->doing == DOING_MOVE || enemy->doing == DOING_HELD;
}

void duo_draw_attention(struct brawl *state, uint32_t struck)
{
    for (int i = 1; i < state->actor_count; i++)
        if (struck >> i & 1U && !is_bound(&state->actors[i]))
            state->actors[i].seat = state->actors->seat;
}

static bool ends_blow(const struct street *street, const struct actor *enemy)
{
    const struct fight_move *move = brawl_move_of(street, enemy);
    return enemy->doing == DOING_MOVE && enemy->timer == move->startup + move->active;
}

/* Sends over the one who gains most by it, if anyone does. */
static void even_out(struct brawl *state, const struct street *street)
{
    int counts[SEATS] = {0};
    for (int i = 1; i < state->actor_count; i++)
        counts[state->actors[i].seat] += state->actors[i].health > 0;
    struct actor *best = NULL;
    fixed most = LEAST_GAIN;
    for (int i = 1; i < state->actor_count; i++) {
        struct actor *enemy = &state->actors[i];
        int own = enemy->seat;
        fixed gain = int_abs(enemy->x - duo_hero(state, own)->x) -
                     int_abs(enemy->x - duo_hero(state, !own)->x) +
                     EVENNESS_WORTH * (counts[own] - counts[!own] - 1);
        if (gain > most && enemy->doing == DOING_NOTHING && !brawl_enemy(street, enemy)->boss) {
            best = enemy;
            most = gain;
        }
    }
    if (best)
        best->seat = !best->seat;
}

void duo_divide_attention(struct brawl *state, const struct street *street)
{
    bool are_both_up = state->actors->health && state->partner.actor.health;
    for (int i = 1; i < state->actor_count; i++) {
        struct actor *enemy = &state->actors[i];
        bool turns = are_both_up ? brawl_enemy(street, enemy)->boss && ends_blow(street, enemy)
                                 : !is_bound(enemy) && !duo_hero(state, enemy->seat)->health &&
                                       duo_hero(state, !enemy->seat)->health;
        enemy->seat = turns ? !enemy->seat : enemy->seat;
    }
    if (are_both_up)
        even_out(state, street);
}
