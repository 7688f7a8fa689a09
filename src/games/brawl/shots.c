#include "games/brawl/shots.h"

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/combat.h"

#define SHOT_REACH FIXED(2)

void brawl_launch(const struct fight *fight, const struct actor *thrower, int move, int32_t speed)
{
    struct brawl *state = fight->state;
    if (state->shot_count < BRAWL_MOST_SHOTS)
        state->shots[state->shot_count++] =
            (struct shot){thrower->x + thrower->facing * SHOT_REACH, thrower->facing * FIXED(speed),
                          (int16_t)thrower->row, (int16_t)move, thrower == state->actors};
}

static bool shot_lands(const struct fight *fight, const struct shot *shot)
{
    struct brawl *state = fight->state;
    struct fight_move blow = fight->street->cast.moves[shot->move];
    struct actor flying = {.x = shot->x, .row = shot->row, .facing = (int8_t)int_sign(shot->vx)};
    blow.reach = fixed_floor(SHOT_REACH);
    for (int i = shot->is_heros; i < (shot->is_heros ? state->actor_count : 1); i++) {
        struct actor *target = &state->actors[i];
        if (brawl_can_be_hit(fight, target) && brawl_reaches(fight, &flying, &blow, target)) {
            brawl_strike(fight, target, shot->move, flying.facing);
            return true;
        }
    }
    return false;
}

void brawl_move_shots(const struct fight *fight)
{
    struct brawl *state = fight->state;
    fixed right = state->camera + brawl_view_width(state, fight->street);
    int kept = 0;
    for (int i = 0; i < state->shot_count; i++) {
        struct shot shot = state->shots[i];
        shot.x += fixed_per_tick(shot.vx);
        if (!shot_lands(fight, &shot) && shot.x > state->camera && shot.x < right)
            state->shots[kept++] = shot;
    }
    state->shot_count = kept;
}
