#include "games/brawl/actor.h"

#include <assert.h>

/* One who stands this far behind an attacker's middle still counts as in front. */
#define OVERLAP_REACH FIXED(1)

struct actor *brawl_held(struct brawl *state)
{
    for (int i = 1; i < state->actor_count; i++)
        if (state->actors[i].doing == DOING_HELD)
            return &state->actors[i];
    return NULL;
}

fixed brawl_height(const struct brawl *state, const struct street *street,
                   const struct actor *actor)
{
    const struct hero *hero = brawl_hero(state, street);
    int32_t ticks = int_min(actor->air_ticks, hero->jump_ticks);
    /* A parabola, since t(1 - t) is a quarter at its top. */
    return fixed_scale(4 * hero->jump_height, ticks * (hero->jump_ticks - ticks),
                       hero->jump_ticks * hero->jump_ticks);
}

bool brawl_is_active(const struct actor *actor, const struct fight_move *move)
{
    return actor->doing == DOING_MOVE && actor->timer > move->startup &&
           actor->timer <= move->startup + move->active;
}

bool brawl_reaches(const struct fight *fight, const struct actor *attacker,
                   const struct fight_move *move, const struct actor *target)
{
    fixed ahead = (target->x - attacker->x) * attacker->facing;
    if (ahead > FIXED(move->reach) ||
        ahead < (move->both_sides ? -FIXED(move->reach) : -OVERLAP_REACH) ||
        int_abs(target->row - attacker->row) > move->depth)
        return false;
    return int_abs(brawl_height(fight->state, fight->street, attacker) -
                   brawl_height(fight->state, fight->street, target)) <= move->height;
}

bool brawl_can_be_hit(const struct fight *fight, const struct actor *actor)
{
    if (brawl_is_down(actor) || (actor == fight->state->actors && fight->state->safe_ticks))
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
