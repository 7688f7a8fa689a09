#include "games/brawl/enemies.h"

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/crowd.h"
#include "games/brawl/moves.h"

#define EDGE_MARGIN FIXED(2)
#define BACKING_DIVISOR 3
/* From how far a thrower likes to attack, and the most that a charger does. */
#define LONG_RANGE FIXED(24)
/* On the way round to the other side, an enemy keeps off the hero's row within this distance. */
#define PASSING_DISTANCE FIXED(10)
#define PASSING_ROWS 2
/* In columns: an attacker stands this far within its reach, and swings from this far off its mark.
 */
#define REACH_TO_SPARE FIXED_HALF
#define RANGE_SLACK (FIXED_ONE / 4)
/* It may also swing from this far into the margin of the view. */
#define MARGIN_SLACK FIXED_ONE
/* A charger counts on this part of its dash. */
#define DASH_DIVISOR 2
/* Cooldowns fall below 0 to order the turns, but stop short of overflow. */
#define LOWEST_COOLDOWN (-INT32_MAX / 2)

static int next_move(const struct fight *fight, const struct actor *actor)
{
    const struct enemy *enemy = &fight->street->cast.enemies[actor->kind];
    return actor->swings % 2 && enemy->other_move.index != CAST_NONE ? enemy->other_move.index
                                                                     : enemy->move.index;
}

static fixed range_of(const struct fight_move *move)
{
    if (move->shot)
        return LONG_RANGE;
    fixed dash = fixed_scale(FIXED(move->dash), move->active, DASH_DIVISOR * TICKS_PER_SECOND);
    return int_min(FIXED(move->reach) - REACH_TO_SPARE + dash,
                   int_max(LONG_RANGE, FIXED(move->reach)));
}

static void describe_crowd(const struct fight *fight, struct crowd *crowd)
{
    const struct brawl *state = fight->state;
    crowd->hero_x = state->actors->x;
    crowd->hero_row = state->actors->row;
    crowd->rows = fight->street->depth;
    crowd->left = state->camera + EDGE_MARGIN;
    crowd->right = state->camera + brawl_view_width(state, fight->street) - EDGE_MARGIN;
    crowd->attackers = state->tuning.crowd.attackers;
    crowd->count = state->actor_count - 1;
    for (int i = 0; i < crowd->count; i++) {
        const struct actor *actor = &state->actors[i + 1];
        const struct fight_move *move = &fight->street->cast.moves[next_move(fight, actor)];
        crowd->members[i] = (struct crowd_member){
            actor->x,         actor->row,           actor->cooldown,           range_of(move),
            move->depth == 0, brawl_is_able(actor), actor->doing == DOING_MOVE};
    }
}

static void act(const struct fight *fight, struct actor *actor, const struct crowd *crowd,
                struct crowd_slot slot)
{
    const struct actor *hero = fight->state->actors;
    const struct fight_move *move = &fight->street->cast.moves[next_move(fight, actor)];
    fixed gap = hero->x - actor->x;
    actor->facing = (int8_t)(gap ? int_sign(gap) : actor->facing);
    bool is_across = int_sign(slot.x - hero->x) == actor->facing;
    bool is_in_view =
        actor->x >= crowd->left - MARGIN_SLACK && actor->x <= crowd->right + MARGIN_SLACK;
    if (slot.is_committed && !is_across && is_in_view && !brawl_is_down(hero) &&
        actor->row == slot.row && int_abs(gap) <= range_of(move) + RANGE_SLACK) {
        brawl_start_move(actor, next_move(fight, actor));
        actor->swings++;
        return;
    }
    if (is_across && int_abs(gap) < PASSING_DISTANCE && slot.row == hero->row)
        slot.row = hero->row + (actor->row > hero->row || hero->row < PASSING_ROWS ? PASSING_ROWS
                                                                                   : -PASSING_ROWS);
    /* Nobody waits out of sight, and so out of reach. */
    fixed shift = int_clamp(slot.x, crowd->left, crowd->right) - actor->x;
    /* Backing off is slow, so that a swing that misses can be punished. */
    if (int_sign(shift) != actor->facing && !slot.is_committed) {
        fixed most =
            fixed_per_tick(FIXED(brawl_figure(fight->state, fight->street, actor)->speed)) /
            BACKING_DIVISOR;
        shift = int_clamp(shift, -most, most);
    }
    brawl_walk(fight, actor, shift, int_sign(slot.row - actor->row));
}

void brawl_drive_enemies(const struct fight *fight)
{
    struct brawl *state = fight->state;
    struct crowd crowd;
    struct crowd_slot slots[CROWD_MOST];
    describe_crowd(fight, &crowd);
    crowd_plan(&crowd, slots);
    for (int i = 0; i < crowd.count; i++) {
        struct actor *actor = &state->actors[i + 1];
        actor->is_committed = slots[i].is_committed;
        if (actor->doing == DOING_NOTHING)
            act(fight, actor, &crowd, slots[i]);
        bool was_swinging = actor->doing == DOING_MOVE;
        brawl_carry_on(fight, actor);
        actor->cooldown = int_max(actor->cooldown - 1, LOWEST_COOLDOWN);
        if (!was_swinging || actor->doing == DOING_MOVE)
            continue;
        int chain = fight->street->cast.moves[actor->move].chain.index;
        if (actor->has_hit && chain != CAST_NONE)
            brawl_start_move(actor, chain);
        else
            actor->cooldown = state->tuning.crowd.cooldown;
    }
}
