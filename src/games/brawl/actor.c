#include "games/brawl/actor.h"

#include <assert.h>

#include "games/brawl/partner.h"

struct actor *brawl_held(struct brawl *state)
{
    for (int i = 1; i < state->actor_count; i++)
        if (state->actors[i].doing == DOING_HELD && brawl_attends(state, &state->actors[i]))
            return &state->actors[i];
    return NULL;
}

/* t(1 - t) is a quarter at its top. */
fixed brawl_arc(fixed top, int32_t ticks, int32_t length)
{
    return fixed_scale(4 * top, ticks * (length - ticks), length * length);
}

fixed brawl_height(const struct brawl *state, const struct street *street,
                   const struct actor *actor)
{
    const struct hero *hero = brawl_hero(state, street);
    int32_t ticks = int_min(actor->air_ticks, hero->jump_ticks);
    return actor->lift + brawl_arc(hero->jump_height, ticks, hero->jump_ticks);
}

bool brawl_is_active(const struct actor *actor, const struct fight_move *move)
{
    return actor->doing == DOING_MOVE && actor->timer > move->startup &&
           actor->timer <= move->startup + move->active;
}

bool brawl_is_winding_up(const struct actor *actor, const struct fight_move *move)
{
    return actor->doing == DOING_MOVE && actor->timer <= move->startup;
}

bool brawl_is_spent(const struct actor *actor, const struct fight_move *move)
{
    return actor->doing == DOING_MOVE && actor->timer > move->startup + move->active;
}

bool brawl_is_dashing(const struct brawl *state, const struct street *street)
{
    return state->actors->doing == DOING_MOVE &&
           state->actors->move == brawl_hero(state, street)->dash.index;
}

bool brawl_is_juggled(const struct brawl *state, const struct actor *actor)
{
    return actor->doing == DOING_FALLING && actor->flight &&
           actor->juggles < state->tuning.hit.juggles;
}

bool brawl_reaches(const struct fight *fight, const struct actor *attacker,
                   const struct fight_move *move, const struct actor *target)
{
    fixed ahead = (target->x - attacker->x) * attacker->facing;
    if (ahead > FIXED(move->reach) ||
        ahead < (move->both_sides ? -FIXED(move->reach) : -BRAWL_OVERLAP_REACH) ||
        int_abs(target->row - attacker->row) > move->depth)
        return false;
    return int_abs(brawl_height(fight->state, fight->street, attacker) -
                   brawl_height(fight->state, fight->street, target)) <= move->height;
}

bool brawl_can_be_hit(const struct fight *fight, const struct actor *actor)
{
    if (brawl_is_down(actor))
        return brawl_is_juggled(fight->state, actor);
    if (actor->lift || (actor == fight->state->actors && fight->state->hero.safe_ticks))
        return false;
    return actor->doing != DOING_MOVE || !fight->street->cast.moves[actor->move].invulnerable;
}

void brawl_start_move(struct actor *actor, int move)
{
    assert(move >= 0 && move < CAST_MOST_ROWS);
    brawl_begin(actor, DOING_MOVE);
    actor->move = (int16_t)move;
    actor->has_hit = false;
    actor->struck = 0;
    if (!actor->air_ticks)
        actor->vx = 0;
}

void brawl_pay_cost(struct actor *actor, const struct fight_move *move)
{
    actor->health -= int_min(move->cost, actor->health - 1);
}

void brawl_walk(const struct fight *fight, struct actor *actor, fixed shift, int dy)
{
    const struct figure *figure = brawl_figure(fight->state, fight->street, actor);
    fixed most = fixed_per_tick(FIXED(figure->speed));
    shift = int_clamp(shift, -most, most);
    actor->x += shift;
    actor->vx =
        int_abs(shift) == most ? int_sign(shift) * FIXED(figure->speed) : shift * TICKS_PER_SECOND;
    int row = int_clamp(actor->row + dy, 0, fight->street->depth - 1);
    actor->dy = (int8_t)(row - actor->row);
    if (actor->dy && actor->row_wait == 0) {
        actor->row = row;
        actor->row_wait = (TICKS_PER_SECOND + figure->climb - 1) / figure->climb;
    }
}

void brawl_queue_move(struct actor *enemy, int move)
{
    enemy->has_next = true;
    enemy->next = (int16_t)move;
    enemy->cooldown = int_min(enemy->cooldown, 0);
}
