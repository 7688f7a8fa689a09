#include "games/brawl/shots.h"

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/combat.h"

#define SHOT_REACH 2 /* columns */

void brawl_launch(const struct fight *fight, const struct actor *thrower, int move, int32_t speed)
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
static bool shot_lands(const struct fight *fight, const struct shot *shot)
{
    struct brawl *state = fight->state;
    struct fight_move blow = fight->street->cast.moves[shot->move];
    struct actor flying = {.x = shot->x, .row = shot->row, .facing = (int8_t)int_sign(shot->vx)};
    blow.reach = brawl_shot_reach(&blow);
    blow.both_sides |= blow.pierces;
    for (int i = shot->owner == OWNER_HERO;
         i < (shot->owner == OWNER_ENEMIES ? 1 : state->actor_count); i++) {
        struct actor *target = &state->actors[i];
        if (!brawl_can_be_hit(fight, target) || !brawl_reaches(fight, &flying, &blow, target) ||
            (blow.pierces && brawl_is_down(target)))
            continue;
        if (blow.pierces || shot->owner == OWNER_STREET)
            brawl_smash(fight, target, shot->move, flying.facing);
        else
            brawl_strike(fight, target, shot->move, flying.facing);
        if (!blow.pierces)
            return true;
    }
    return false;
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
