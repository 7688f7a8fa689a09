#include "games/brawl/moves.h"

#include "games/brawl/actor.h"
#include "games/brawl/combat.h"
#include "games/brawl/items.h"
#include "games/brawl/shots.h"

/* A thrown body floors those within so many columns and rows, for a part of the throw's damage. */
#define BODY_REACH FIXED(3)
#define BODY_DEPTH 1
#define BODY_DAMAGE_DIVISOR 2

static void pay_for_first_hit(const struct fight *fight, struct actor *actor,
                              const struct fight_move *move)
{
    struct brawl *state = fight->state;
    actor->has_hit = true;
    actor->health -= int_min(move->cost, actor->health - 1);
    bool is_weapons = actor == state->actors && state->weapon != CAST_NONE &&
                      fight->street->cast.pickups[state->weapon].move.index == actor->move;
    if (is_weapons && --state->weapon_uses <= 0)
        state->weapon = CAST_NONE;
}

static void land_blows(const struct fight *fight, struct actor *actor,
                       const struct fight_move *move)
{
    struct brawl *state = fight->state;
    bool is_hero = actor == state->actors;
    for (int i = is_hero; i < (is_hero ? state->actor_count : 1); i++) {
        struct actor *target = &state->actors[i];
        if ((actor->struck & 1U << i) || !brawl_can_be_hit(fight, target) ||
            !brawl_reaches(fight, actor, move, target))
            continue;
        actor->struck |= 1U << i;
        int way = move->both_sides && target->x != actor->x ? int_sign(target->x - actor->x)
                                                            : actor->facing;
        if (brawl_strike(fight, target, actor->move, way) && !actor->has_hit)
            pay_for_first_hit(fight, actor, move);
    }
    if (is_hero && brawl_break_crates(fight, move))
        state->freeze = int_max(state->freeze, move->stop);
}

static void play_move(const struct fight *fight, struct actor *actor)
{
    const struct fight_move *move = &fight->street->cast.moves[actor->move];
    bool is_active = brawl_is_active(actor, move);
    if (!actor->air_ticks)
        actor->vx = is_active ? actor->facing * FIXED(move->dash) : 0;
    if (move->shot && actor->timer == move->startup + 1)
        brawl_launch(fight, actor, actor->move, move->shot);
    else if (is_active && !move->shot)
        land_blows(fight, actor, move);
    if (actor->timer >= move->startup + move->active + move->recovery)
        brawl_begin(actor, DOING_NOTHING);
}

static void bowl_over(const struct fight *fight, const struct actor *body)
{
    struct brawl *state = fight->state;
    int way = int_sign(body->vx);
    for (int i = 1; i < state->actor_count; i++) {
        struct actor *other = &state->actors[i];
        if (brawl_is_down(other) || int_abs(other->x - body->x) > BODY_REACH ||
            int_abs(other->row - body->row) > BODY_DEPTH)
            continue;
        brawl_take_damage(
            fight, other,
            fight->street->cast.moves[brawl_hero(state, fight->street)->throw.index].damage /
                BODY_DAMAGE_DIVISOR);
        brawl_floor(fight, other, way);
    }
}

void brawl_carry_on(const struct fight *fight, struct actor *actor)
{
    const struct brawl_tuning *tuning = &fight->state->tuning;
    const int32_t lengths[] = {[DOING_HURT] = tuning->hit.stun,
                               [DOING_HELD] = tuning->grab.hold,
                               [DOING_FALLING] = tuning->knockdown.falling,
                               [DOING_LYING] = tuning->knockdown.lying,
                               [DOING_RISING] = tuning->knockdown.rising};
    actor->flash -= actor->flash > 0;
    actor->row_wait -= actor->row_wait > 0;
    if (actor->doing == DOING_NOTHING)
        return;
    actor->timer++;
    actor->dy = 0;
    if (actor->doing == DOING_MOVE) {
        play_move(fight, actor);
    } else if (actor->timer >= lengths[actor->doing]) {
        brawl_begin(actor, actor->doing == DOING_FALLING ? DOING_LYING
                           : actor->doing == DOING_LYING ? DOING_RISING
                                                         : DOING_NOTHING);
        actor->vx = 0;
    } else if (actor->doing == DOING_FALLING && actor->is_thrown) {
        bowl_over(fight, actor);
    }
    if (!actor->air_ticks)
        actor->x += fixed_per_tick(actor->vx);
}
