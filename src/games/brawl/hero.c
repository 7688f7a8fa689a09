#include "games/brawl/hero.h"

#include "games/brawl/actor.h"
#include "games/brawl/combat.h"
#include "games/brawl/items.h"
#include "games/brawl/moves.h"
#include "games/brawl/seizure.h"
#include "games/brawl/shots.h"

#define GRAB_WAIT_TICKS 30
#define POINTER_SLACK FIXED(2)
#define WEAPON_THROW_SPEED 60 /* columns a second */
/* In columns a tick: more than anyone walks, so that the hero's own speed decides. */
#define FULL_STRIDE FIXED(2)

static const struct event_kind grab = {"grab", {"id"}, LOUDNESS_SILENT, 0};
static const struct event_kind thrown = {"throw", {"id"}, LOUDNESS_MINOR, 0};

static void note_side_press(struct brawl *state, int8_t dx)
{
    bool is_double = state->hero.double_tap_ticks && dx == state->hero.tapped_dx;
    state->hero.tapped_dx = dx;
    state->hero.dash_ticks = is_double ? state->tuning.hero.buffer + 1 : 0;
    state->hero.double_tap_ticks = is_double ? 0 : state->tuning.hero.double_tap + 1;
}

void brawl_buffer_presses(const struct fight *fight, struct input input)
{
    struct brawl *state = fight->state;
    bool is_side_press = input.dx && input.dx != state->hero.last_input.dx;
    uint8_t pressed = input.buttons & (uint8_t)~state->hero.last_input.buttons;
    if (pressed) {
        state->hero.buffered = pressed;
        state->hero.buffer_ticks = state->tuning.hero.buffer + 1;
    }
    /* A tap up or down is one tick long, and must not be lost to a hit-stop or a move. */
    if (input.dy && input.dy != state->hero.last_input.dy) {
        state->hero.tapped_dy = input.dy;
        state->hero.tap_ticks = state->tuning.hero.buffer + 1;
    }
    state->hero.double_tap_ticks -= state->hero.double_tap_ticks > 0;
    if (is_side_press && brawl_hero(state, fight->street)->dash.index != CAST_NONE)
        note_side_press(state, input.dx);
    if (state->actors->doing == DOING_HELD)
        state->hero.struggle += pressed || is_side_press;
    state->hero.last_input = input;
}

/* Whether the button is down or was lately pressed. If so, that press is used up. */
static bool take_button(struct brawl *state, enum button button)
{
    bool is_buffered = state->hero.buffer_ticks && (state->hero.buffered & button);
    if (is_buffered)
        state->hero.buffer_ticks = 0;
    return is_buffered || (state->hero.last_input.buttons & button);
}

static int attack_now(const struct fight *fight)
{
    const struct brawl *state = fight->state;
    if (state->hero.chain_ticks && state->hero.chain != CAST_NONE)
        return state->hero.chain;
    return state->hero.weapon != CAST_NONE
               ? fight->street->cast.pickups[state->hero.weapon].move.index
               : brawl_hero(state, fight->street)->attack.index;
}

/* Whether that move would land, if the hero made it facing that way. */
static bool would_reach(const struct fight *fight, int move, int facing)
{
    const struct brawl *state = fight->state;
    struct actor hero = state->actors[0];
    hero.facing = (int8_t)facing;
    for (int i = 1; i < state->actor_count && move != CAST_NONE; i++)
        if ((!brawl_is_down(&state->actors[i]) || brawl_is_juggled(state, &state->actors[i])) &&
            brawl_reaches(fight, &hero, &fight->street->cast.moves[move], &state->actors[i]))
            return true;
    return false;
}

static bool has_enemy_in_range(const struct fight *fight)
{
    return would_reach(fight, brawl_hero(fight->state, fight->street)->attack.index,
                       fight->state->actors->facing);
}

static void attack(const struct fight *fight, int move)
{
    struct actor *hero = fight->state->actors;
    brawl_start_move(hero, move);
    if (fight->state->tuning.hero.pays_first)
        brawl_pay_cost(hero, brawl_move_of(fight->street, hero));
    fight->state->hero.chain_ticks = 0;
    fight->state->play.halts = true;
}

/* Where it is paid for first, it takes health to spare. */
static bool take_special(const struct fight *fight)
{
    struct brawl *state = fight->state;
    int32_t cost = fight->street->cast.moves[brawl_hero(state, fight->street)->special.index].cost;
    return take_button(state, BUTTON_C) &&
           (!state->tuning.hero.pays_first || state->actors->health > cost);
}

/* The hero turns for it, and stays so. */
static bool try_back_attack(const struct fight *fight)
{
    struct actor *hero = fight->state->actors;
    int move = brawl_hero(fight->state, fight->street)->back_attack.index;
    if (!would_reach(fight, move, -hero->facing))
        return false;
    hero->facing = (int8_t)-hero->facing;
    attack(fight, move);
    return true;
}

static void dash(const struct fight *fight)
{
    struct brawl *state = fight->state;
    int move = brawl_hero(state, fight->street)->dash.index;
    state->hero.dash_ticks = 0;
    state->actors->facing = state->hero.tapped_dx;
    if (move != CAST_NONE) /* the hero may have been changed since the tap */
        brawl_start_move(state->actors, move);
}

/* One with a grip of its own would break free, so grabbing is no way to spoil its swing. */
static void try_grab(const struct fight *fight)
{
    struct brawl *state = fight->state;
    const struct actor *hero = state->actors;
    for (int i = 1; i < state->actor_count && !state->hero.grab_wait; i++) {
        struct actor *enemy = &state->actors[i];
        const struct enemy *kind = &fight->street->cast.enemies[enemy->kind];
        fixed ahead = (enemy->x - hero->x) * hero->facing;
        if (enemy->row != hero->row || ahead < 0 || ahead > FIXED(state->tuning.grab.reach) ||
            kind->boss || enemy->lift || (kind->grip && enemy->doing != DOING_NOTHING) ||
            !(brawl_is_able(enemy) || enemy->doing == DOING_HURT))
            continue;
        brawl_begin(enemy, DOING_HELD);
        enemy->seat = hero->seat;
        enemy->vx = state->actors->vx = 0;
        enemy->x = hero->x + hero->facing * FIXED(state->tuning.grab.distance);
        enemy->facing = (int8_t)-hero->facing;
        enemy->cooldown = int_max(enemy->cooldown, 1);
        state->play.halts = true;
        events_add(fight->events, (struct event){.kind = &grab,
                                                 .word = kind->figure.id,
                                                 .place = brawl_place(enemy->x, enemy->row)});
        return;
    }
}

/* The throw is a move like any other, but it lands on the one who is held, wherever that is. */
static void finish_throw(const struct fight *fight, struct actor *enemy)
{
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    if (!state->tuning.hero.pays_first)
        brawl_pay_cost(hero, brawl_move_of(fight->street, hero));
    brawl_strike(fight, enemy, hero->move, hero->facing);
    if (!brawl_is_down(enemy))
        brawl_floor(fight, enemy, hero->facing);
    enemy->is_thrown = true;
    enemy->vx = hero->facing * FIXED(state->tuning.grab.throw_speed);
    events_add(fight->events, (struct event){.kind = &thrown,
                                             .word = brawl_figure(state, fight->street, enemy)->id,
                                             .place = brawl_place(enemy->x, enemy->row)});
}

static void hold(const struct fight *fight, struct actor *enemy, int dx)
{
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    const struct hero *kind = brawl_hero(state, fight->street);
    state->hero.grab_wait = GRAB_WAIT_TICKS;
    if (!brawl_is_able(hero)) {
        brawl_begin(enemy, DOING_NOTHING);
    } else if (hero->doing == DOING_MOVE) {
        if (hero->move == kind->throw.index &&
            hero->timer >= fight->street->cast.moves[hero->move].startup)
            finish_throw(fight, enemy);
    } else if (take_special(fight)) {
        brawl_begin(enemy, DOING_NOTHING);
        attack(fight, kind->special.index);
    } else if (take_button(state, BUTTON_A)) {
        hero->facing = (int8_t)(dx ? dx : hero->facing);
        enemy->x = hero->x + hero->facing * FIXED(state->tuning.grab.distance);
        enemy->timer = dx ? 0 : enemy->timer;
        attack(fight, dx ? kind->throw.index : kind->knee.index);
        hero->struck = dx ? UINT32_MAX : 0; /* a throw lands on nobody by itself */
    }
}

static void fly(const struct fight *fight)
{
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    const struct hero *kind = brawl_hero(state, fight->street);
    hero->x += fixed_per_tick(hero->vx);
    if (hero->doing == DOING_NOTHING && take_button(state, BUTTON_A))
        attack(fight, kind->jump_attack.index);
    if (++hero->air_ticks < kind->jump_ticks)
        return;
    hero->air_ticks = 0;
    hero->vx = 0;
    if (hero->doing == DOING_MOVE) {
        const struct fight_move *move = &fight->street->cast.moves[hero->move];
        hero->timer = int_max(hero->timer, move->startup + move->active);
    }
}

static void hit_or_pick_up(const struct fight *fight)
{
    bool is_engaged = has_enemy_in_range(fight);
    if (!is_engaged && try_back_attack(fight))
        return;
    int item = is_engaged ? -1 : brawl_item_at_hand(fight->state, fight->street);
    if (item >= 0)
        brawl_pick_up(fight, item);
    else
        attack(fight, attack_now(fight));
}

static void throw_weapon(const struct fight *fight)
{
    struct brawl *state = fight->state;
    brawl_throw_shot(fight, state->actors,
                     fight->street->cast.pickups[state->hero.weapon].move.index,
                     WEAPON_THROW_SPEED);
    state->hero.weapon = CAST_NONE;
    attack(fight, brawl_hero(state, fight->street)->attack.index);
}

static void stand(const struct fight *fight, int dx, int dy)
{
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    const struct hero *kind = brawl_hero(state, fight->street);
    hero->facing = (int8_t)(dx ? dx : hero->facing);
    if (take_button(state, BUTTON_A)) {
        hit_or_pick_up(fight);
    } else if (take_button(state, BUTTON_B)) {
        hero->air_ticks = 1;
        hero->vx = dx * FIXED(kind->figure.speed);
    } else if (state->hero.weapon != CAST_NONE && take_button(state, BUTTON_C)) {
        throw_weapon(fight);
    } else if (take_special(fight)) {
        attack(fight, kind->special.index);
    } else if (state->hero.dash_ticks) {
        dash(fight);
    } else {
        if (state->hero.tap_ticks) {
            dy = (int)state->hero.tapped_dy;
            hero->row_wait = state->hero.tap_ticks = 0;
        }
        brawl_walk(fight, hero, dx * FULL_STRIDE, dy);
        if (dx)
            try_grab(fight);
    }
}

/* A move that has hit can be cut short, once its blow is over: by the one that it chains into, or
 * by a back attack. */
static void follow_chain(const struct fight *fight, int dx)
{
    struct brawl *state = fight->state;
    const struct actor *hero = state->actors;
    const struct fight_move *move = brawl_move_of(fight->street, hero);
    if (!hero->has_hit || move->chain.index == CAST_NONE)
        return;
    state->hero.chain = (int16_t)move->chain.index;
    state->hero.chain_ticks = state->tuning.hero.chain + 1;
    if (hero->timer >= move->startup + move->active && take_button(state, BUTTON_A) &&
        !(dx == -hero->facing && try_back_attack(fight)))
        attack(fight, state->hero.chain);
}

static void follow_dash(const struct fight *fight)
{
    int move = brawl_hero(fight->state, fight->street)->dash_attack.index;
    if (move != CAST_NONE && take_button(fight->state, BUTTON_A))
        attack(fight, move);
}

void brawl_drive_hero(const struct fight *fight, struct input input)
{
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    int dx = (int)input.dx;
    int dy = (int)input.dy;
    if (input.has_pointer) {
        dx = int_abs(input.pointer.x - hero->x) > POINTER_SLACK
                 ? int_sign(input.pointer.x - hero->x)
                 : 0;
        dy = int_sign(fixed_floor(input.pointer.y) - hero->row);
    }
    struct actor *held = brawl_held(state);
    if (held)
        hold(fight, held, dx);
    else if (hero->doing == DOING_HELD)
        brawl_struggle(fight);
    else if (hero->air_ticks)
        fly(fight);
    else if (hero->doing == DOING_NOTHING)
        stand(fight, dx, dy);
    else if (brawl_is_dashing(state, fight->street))
        follow_dash(fight);
    else if (hero->doing == DOING_MOVE)
        follow_chain(fight, dx);
    brawl_carry_on(fight, hero);

    bool is_in_range = has_enemy_in_range(fight);
    state->play.halts |= is_in_range && !state->hero.was_in_range;
    state->hero.was_in_range = is_in_range;
    int32_t *timers[] = {&state->hero.buffer_ticks, &state->hero.tap_ticks,
                         &state->hero.chain_ticks,  &state->hero.safe_ticks,
                         &state->hero.grab_wait,    &state->hero.dash_ticks};
    for (size_t i = 0; i < COUNT_OF(timers); i++)
        *timers[i] -= *timers[i] > 0;
}
