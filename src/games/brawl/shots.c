#include "games/brawl/shots.h"

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/combat.h"
#include "games/brawl/partner.h"

#define SHOT_REACH 2 /* columns */

void brawl_throw_shot(const struct fight *fight, const struct actor *thrower, int move,
                      int32_t speed)
{
    brawl_add_shot(fight->state,
                   (struct shot){thrower->x + thrower->facing * FIXED(SHOT_REACH),
                                 thrower->facing * FIXED(speed), (int16_t)thrower->row,
                                 (int16_t)move,
                                 thrower == fight->state->actors ? OWNER_HERO : OWNER_ENEMIES});
}

int32_t brawl_shot_reach(const struct fight_move *move)
{
    return move->pierces ? move->reach : SHOT_REACH;
}

/* Returns whether that is the end of it. */
static bool shot_lands_on(const struct fight *fight, const struct shot *shot,
                          const struct fight_move *blow, struct actor *target)
{
    struct actor flying = {.x = shot->x, .row = shot->row, .facing = (int8_t)int_sign(shot->vx)};
    if (!brawl_can_be_hit(fight, target) || !brawl_reaches(fight, &flying, blow, target) ||
        (blow->pierces && brawl_is_down(target)))
        return false;
    if (blow->pierces || shot->owner == OWNER_STREET)
        brawl_smash(fight, target, shot->move, flying.facing);
    else
        brawl_strike(fight, target, shot->move, flying.facing);
    return !blow->pierces;
}

/* The same, for all whom it does not spare. */
static bool shot_lands(const struct fight *fight, const struct shot *shot)
{
    struct brawl *state = fight->state;
    struct fight_move blow = fight->street->cast.moves[shot->move];
    blow.reach = brawl_shot_reach(&blow);
    blow.both_sides |= blow.pierces;
    bool is_over = false;
    if (shot->owner != OWNER_HERO)
        for (int i = 0; i < brawl_count_heroes(state); i++, brawl_switch_hero(state))
            is_over = is_over || shot_lands_on(fight, shot, &blow, state->actors);
    if (shot->owner != OWNER_ENEMIES)
        for (int i = 1; i < state->actor_count && !is_over; i++)
            is_over = shot_lands_on(fight, shot, &blow, &state->actors[i]);
    return is_over;
}

void brawl_move_shots(const struct fight *fight)
{
    struct brawl *state = fight->state;
    fixed right = brawl_view_right(state, fight->street);
    int kept = 0;
    for (int i = 0; i < state->shot_count; i++) {
        struct shot shot = state->shots[i];
        shot.x += fixed_per_tick(shot.vx);
        const struct fight_move *move = &fight->street->cast.moves[shot.move];
        /* One that is long lasts until its tail has gone, wherever it started. */
        bool is_gone = !move->pierces ? shot.x <= state->camera || shot.x >= right
                       : shot.vx < 0  ? shot.x + FIXED(move->reach) < state->camera
                                      : shot.x - FIXED(move->reach) > right;
        if (!shot_lands(fight, &shot) && !is_gone)
            state->shots[kept++] = shot;
    }
    state->shot_count = kept;
}
