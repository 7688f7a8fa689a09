/* Moves, hits and knockdowns, for the hero and enemies alike. */
#include "games/brawl/state.h"

#define FLASH_TICKS 3
#define BODY_REACH FIXED(3)
/* One who stands this far behind an attacker's middle still counts as in front. */
#define OVERLAP_REACH FIXED(1)

static const struct event_kind hit = {"hit", {"move", "damage"}, LOUDNESS_MINOR, FLOURISH_SPARK};
static const struct event_kind blocked = {"blocked", {"move"}, LOUDNESS_SILENT, 0};
static const struct event_kind knockdown = {"knockdown", {"id"}, LOUDNESS_SILENT, FLOURISH_DEBRIS};

fixed brawl_height(const struct brawl *state, const struct street *street,
                   const struct actor *actor)
{
    const struct hero *hero = brawl_hero(state, street);
    int32_t ticks = int_min(actor->air_ticks, hero->jump_ticks);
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

void brawl_start_move(struct actor *actor, int move)
{
    brawl_begin(actor, DOING_MOVE);
    actor->move = (int16_t)move;
    actor->has_hit = false;
    actor->struck = 0;
    if (!actor->air_ticks)
        actor->vx = 0;
}

static struct vec chest_of(const struct actor *actor)
{
    return brawl_place(actor->x, actor->row - 1);
}

void brawl_floor(const struct fight *fight, struct actor *actor, int way)
{
    struct brawl *state = fight->state;
    const struct figure *figure = brawl_figure(state, fight->street, actor);
    brawl_begin(actor, DOING_FALLING);
    actor->vx = way * FIXED(state->tuning.knockdown.speed);
    actor->facing = (int8_t)-way;
    actor->air_ticks = 0;
    actor->is_thrown = false;
    if (actor == state->actors)
        brawl_drop_weapon(fight);
    events_add(fight->events, (struct event){.kind = &knockdown,
                                             .word = figure->id,
                                             .place = chest_of(actor),
                                             .style = BRAWL_STYLE_FIRST_TINT + figure->tint});
}

static void take_damage(const struct fight *fight, struct actor *target, int32_t damage)
{
    struct brawl *state = fight->state;
    damage = int_min(damage, target->health);
    target->health -= damage;
    target->flash = FLASH_TICKS;
    if (target == state->actors)
        return;
    state->damage_dealt += damage;
    state->last_foe.kind = target->kind;
    state->last_foe.health = target->health;
    play_add_score(&state->play, damage * state->tuning.hit.points);
}

bool brawl_strike(const struct fight *fight, struct actor *target, int move_index, int way)
{
    struct brawl *state = fight->state;
    const struct fight_move *move = &fight->street->cast.moves[move_index];
    const struct enemy *enemy =
        target == state->actors ? NULL : &fight->street->cast.enemies[target->kind];
    struct event event = {
        .kind = &hit, .word = move->id, .place = chest_of(target), .style = STYLE_SPARK};
    if (enemy && enemy->guard && target->doing == DOING_NOTHING && target->facing == -way &&
        !move->floors) {
        event.kind = &blocked;
        event.caption = "blocked";
        events_add(fight->events, event);
        return false;
    }
    event.values[1] = enemy ? move->damage : fixed_round(state->tuning.crowd.damage * move->damage);
    events_add(fight->events, event);
    take_damage(fight, target, event.values[1]);
    state->freeze = int_max(state->freeze, move->stop);
    if (!enemy)
        state->last_blow = (int16_t)move_index;

    /* Armour shrugs off all but the last blow during a swing, and light ones at any time. */
    bool shrugs = enemy && enemy->armour && target->doing != DOING_HELD &&
                  (target->doing == DOING_MOVE || !move->floors);
    if (target->health == 0 || (!shrugs && (move->floors || target->air_ticks))) {
        brawl_floor(fight, target, way);
    } else if (!shrugs && target->doing != DOING_HELD) {
        brawl_begin(target, DOING_HURT);
        target->vx = 0;
        target->x += way * state->tuning.hit.push;
    }
    if (enemy && !shrugs)
        target->cooldown = int_max(target->cooldown, 1);
    return true;
}

bool brawl_can_be_hit(const struct fight *fight, const struct actor *actor)
{
    if (brawl_is_down(actor) || (actor == fight->state->actors && fight->state->safe_ticks))
        return false;
    return actor->doing != DOING_MOVE || !fight->street->cast.moves[actor->move].invulnerable;
}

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
            int_abs(other->row - body->row) > 1)
            continue;
        take_damage(
            fight, other,
            fight->street->cast.moves[brawl_hero(state, fight->street)->throw.index].damage / 2);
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
        bool goes_on = actor->doing == DOING_FALLING || actor->doing == DOING_LYING;
        brawl_begin(actor, goes_on ? actor->doing + 1 : DOING_NOTHING);
        actor->vx = 0;
    } else if (actor->doing == DOING_FALLING && actor->is_thrown) {
        bowl_over(fight, actor);
    }
    if (!actor->air_ticks)
        actor->x += fixed_per_tick(actor->vx);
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
