#include "games/brawl/enemies.h"

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/crowd.h"
#include "games/brawl/ground.h"
#include "games/brawl/moves.h"
#include "games/brawl/partner.h"
#include "games/brawl/waves.h"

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
/* One who answers a jump kick does so when it is this far beyond the answer's reach. */
#define KICK_MARGIN FIXED(4)
/* Cooldowns fall below 0 to order the turns, but stop short of overflow. */
#define LOWEST_COOLDOWN (-INT32_MAX / 2)

static const struct event_kind phase_began = {
    "phase", {"id"}, LOUDNESS_IMPORTANT, FLOURISH_BLAST | FLOURISH_SHAKE};

static int next_move(const struct fight *fight, const struct actor *actor)
{
    const struct enemy *enemy = brawl_enemy(fight->street, actor);
    const struct ref *spares[] = {&enemy->other_move, &enemy->third_move};
    int moves[1 + COUNT_OF(spares)] = {enemy->move.index};
    int count = 1;
    for (size_t i = 0; i < COUNT_OF(spares); i++)
        if (spares[i]->index != CAST_NONE)
            moves[count++] = spares[i]->index;
    return actor->has_next ? actor->next : moves[actor->swings % count];
}

static bool finds_its_mark(const struct fight_move *move)
{
    return move->leaps || cast_works_afar(move);
}

static fixed range_of(const struct fight_move *move)
{
    if (move->shot || finds_its_mark(move))
        return LONG_RANGE;
    fixed dash = fixed_scale(FIXED(move->dash), move->active, DASH_DIVISOR * TICKS_PER_SECOND);
    return int_min(FIXED(move->reach) - REACH_TO_SPARE + dash,
                   int_max(LONG_RANGE, FIXED(move->reach)));
}

/* Of those who attend to the hero, and are listed in `members`. */
static void describe_crowd(const struct fight *fight, struct crowd *crowd, struct actor **members)
{
    struct brawl *state = fight->state;
    crowd->hero_x = state->actors->x;
    crowd->hero_row = state->actors->row;
    crowd->rows = fight->street->depth;
    fixed margin = EDGE_MARGIN + brawl_extra_margin(state, fight->street);
    crowd->left = state->camera + margin;
    crowd->right = brawl_view_right(state, fight->street) - margin;
    crowd->spacing = state->tuning.crowd.spacing;
    crowd->attackers = state->tuning.crowd.attackers + state->tuning.crowd.extra;
    crowd->count = 0;
    for (int i = 1; i < state->actor_count; i++) {
        struct actor *actor = &state->actors[i];
        if (!brawl_attends(state, actor))
            continue;
        members[crowd->count] = actor;
        const struct fight_move *move = &fight->street->cast.moves[next_move(fight, actor)];
        crowd->members[crowd->count++] =
            (struct crowd_member){actor->x,
                                  actor->row,
                                  actor->cooldown,
                                  range_of(move),
                                  move->depth == 0,
                                  brawl_is_able(actor) && !brawl_enemy(fight->street, actor)->aloof,
                                  actor->doing == DOING_MOVE};
    }
}

/* One who takes no turn keeps to its own side, at the range of its next move. */
static struct crowd_slot own_slot(const struct fight *fight, const struct actor *actor)
{
    const struct actor *hero = fight->state->actors;
    const struct fight_move *move = &fight->street->cast.moves[next_move(fight, actor)];
    int side = actor->x < hero->x ? -1 : 1;
    fixed x = hero->x + side * range_of(move);
    const struct hazard *pit = brawl_hazard_at(fight->street, HAZARD_PIT, x, hero->row);
    if (pit) /* it comes nearer, to the hero's side of that */
        x = side > 0 ? pit->zone.left - FIXED_HALF : pit->zone.right + FIXED_HALF;
    return (struct crowd_slot){x, finds_its_mark(move) ? actor->row : hero->row,
                               actor->cooldown <= 0};
}

/* An attacker whose place is in a pit takes the other side, or else the nearest row. */
static struct crowd_slot avoid_pit(const struct fight *fight, const struct crowd *crowd,
                                   struct crowd_slot slot)
{
    fixed across = 2 * crowd->hero_x - slot.x;
    if (!brawl_hazard_at(fight->street, HAZARD_PIT, slot.x, slot.row))
        return slot;
    if (slot.is_committed && across >= crowd->left && across <= crowd->right &&
        !brawl_hazard_at(fight->street, HAZARD_PIT, across, slot.row))
        slot.x = across;
    else
        slot.row = brawl_clear_row(fight->street, slot.x, slot.x, slot.row);
    return slot;
}

static void swing(const struct fight *fight, struct actor *actor, int move)
{
    const struct actor *hero = fight->state->actors;
    brawl_start_move(actor, move);
    if (!fight->street->cast.moves[move].leaps)
        return;
    /* It lands where it may stand, or else the mark on the floor would not be true. */
    actor->aim_x = brawl_keep_in_pen(fight->state, fight->street, hero->x);
    actor->aim_row = brawl_clear_row(fight->street, actor->aim_x, actor->aim_x, hero->row);
}

/* Makes the move at once if the hero is within its reach and `margin`. */
static bool answer(const struct fight *fight, struct actor *actor, int index, fixed margin)
{
    const struct actor *hero = fight->state->actors;
    if (index == CAST_NONE || brawl_is_down(hero))
        return false;
    const struct fight_move *move = &fight->street->cast.moves[index];
    if (int_abs(hero->x - actor->x) > FIXED(move->reach) + margin ||
        int_abs(hero->row - actor->row) > move->depth)
        return false;
    actor->facing = (int8_t)(hero->x < actor->x ? -1 : 1);
    swing(fight, actor, index);
    return true;
}

static bool is_set(const struct fight *fight, const struct actor *actor, const struct crowd *crowd,
                   struct crowd_slot slot)
{
    const struct actor *hero = fight->state->actors;
    const struct fight_move *move = &fight->street->cast.moves[next_move(fight, actor)];
    bool is_in_view =
        actor->x >= crowd->left - MARGIN_SLACK && actor->x <= crowd->right + MARGIN_SLACK;
    bool is_boss = brawl_enemy(fight->street, actor)->boss;
    if (!slot.is_committed || brawl_is_down(hero))
        return false;
    /* A boss may leap or charge into view, but does nothing else until it is well within it. */
    if (is_boss && fight->state->tuning.camera.boss_margin && !actor->is_in_view)
        return actor->has_next && (move->leaps || move->dash);
    if (finds_its_mark(move))
        return is_in_view;
    return is_in_view && int_sign(slot.x - hero->x) != actor->facing && actor->row == slot.row &&
           int_abs(hero->x - actor->x) <= range_of(move) + RANGE_SLACK;
}

static void walk_to(const struct fight *fight, struct actor *actor, const struct crowd *crowd,
                    struct crowd_slot slot)
{
    const struct brawl *state = fight->state;
    const struct actor *hero = state->actors;
    const struct enemy *enemy = brawl_enemy(fight->street, actor);
    bool is_across = int_sign(slot.x - hero->x) == actor->facing;
    if (is_across && int_abs(hero->x - actor->x) < PASSING_DISTANCE && slot.row == hero->row)
        slot.row = hero->row + (actor->row > hero->row || hero->row < PASSING_ROWS ? PASSING_ROWS
                                                                                   : -PASSING_ROWS);
    /* Nobody waits out of sight, and so out of reach. */
    slot.x = int_clamp(slot.x, crowd->left, crowd->right);
    if (enemy->boss && state->tuning.camera.boss_margin)
        slot.x = brawl_keep_in_pen(state, fight->street, slot.x);
    slot.row = brawl_way_round(fight->street, actor->x, actor->row, slot.x, slot.row);
    fixed shift = slot.x - actor->x;
    /* Backing off is slow, so that a swing that misses can be punished. */
    if (int_sign(shift) != actor->facing && !slot.is_committed) {
        fixed most = fixed_per_tick(FIXED(enemy->figure.speed)) / BACKING_DIVISOR;
        shift = int_clamp(shift, -most, most);
    }
    brawl_walk(fight, actor, shift, int_sign(slot.row - actor->row));
}

/* At half its health, and only once. */
static void change_if_due(const struct fight *fight, struct actor *actor)
{
    const struct enemy *enemy = brawl_enemy(fight->street, actor);
    if (enemy->becomes.index == CAST_NONE || actor->has_changed ||
        actor->health * 2 > enemy->figure.health)
        return;
    actor->kind = (int16_t)enemy->becomes.index;
    actor->health = int_min(actor->health, brawl_enemy(fight->street, actor)->figure.health);
    actor->has_changed = true;
    actor->swings = 0;
    brawl_announce(fight, actor);
    events_add(fight->events, (struct event){.kind = &phase_began,
                                             .word = brawl_enemy(fight->street, actor)->figure.id,
                                             .place = brawl_place(actor->x, actor->row),
                                             .style = STYLE_DANGER});
}

static void act(const struct fight *fight, struct actor *actor, const struct crowd *crowd,
                struct crowd_slot slot)
{
    const struct actor *hero = fight->state->actors;
    fixed gap = hero->x - actor->x;
    actor->facing = (int8_t)(gap ? int_sign(gap) : actor->facing);
    if (hero->air_ticks && hero->doing == DOING_MOVE &&
        answer(fight, actor, brawl_enemy(fight->street, actor)->on_kick.index, KICK_MARGIN))
        return;
    if (!is_set(fight, actor, crowd, slot)) {
        walk_to(fight, actor, crowd, slot);
        return;
    }
    swing(fight, actor, next_move(fight, actor));
    actor->swings += !actor->has_next;
    actor->has_next = false;
}

static void follow_through(const struct fight *fight, struct actor *actor)
{
    const struct fight_move *move = brawl_move_of(fight->street, actor);
    if (actor->has_hit && move->chain.index != CAST_NONE)
        swing(fight, actor, move->chain.index);
    else if (move->then.index != CAST_NONE && actor->doing == DOING_NOTHING)
        brawl_queue_move(actor, move->then.index);
    else if (!actor->has_next)
        actor->cooldown =
            fixed_mul(brawl_enemy(fight->street, actor)->rest, fight->state->tuning.crowd.cooldown);
}

static void drive(const struct fight *fight, struct actor *actor, const struct crowd *crowd,
                  struct crowd_slot slot)
{
    if (actor->doing == DOING_NOTHING)
        change_if_due(fight, actor);
    const struct enemy *enemy = brawl_enemy(fight->street, actor);
    slot = enemy->aloof ? own_slot(fight, actor) : avoid_pit(fight, crowd, slot);
    actor->is_committed = slot.is_committed;
    if (actor->doing == DOING_NOTHING)
        act(fight, actor, crowd, slot);
    enum doing was = actor->doing;
    brawl_carry_on(fight, actor);
    actor->cooldown = int_max(actor->cooldown - 1, LOWEST_COOLDOWN);
    if (was == DOING_MOVE && actor->doing != DOING_MOVE)
        follow_through(fight, actor);
    else if (was == DOING_RISING && actor->doing == DOING_NOTHING)
        answer(fight, actor, enemy->on_rising.index, 0);
}

void brawl_drive_enemies(const struct fight *fight)
{
    struct crowd crowd;
    struct crowd_slot slots[CROWD_MOST];
    struct actor *members[CROWD_MOST];
    describe_crowd(fight, &crowd, members);
    crowd_plan(&crowd, slots);
    for (int i = 0; i < crowd.count; i++)
        drive(fight, members[i], &crowd, slots[i]);
}
