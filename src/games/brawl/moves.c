#include "games/brawl/moves.h"

#include "games/brawl/actor.h"
#include "games/brawl/blasts.h"
#include "games/brawl/combat.h"
#include "games/brawl/items.h"
#include "games/brawl/partner.h"
#include "games/brawl/scoring.h"
#include "games/brawl/seizure.h"
#include "games/brawl/shots.h"
#include "games/brawl/waves.h"

/* A thrown body floors those within so many columns and rows, for a part of the throw's damage. */
#define BODY_REACH FIXED(3)
#define BODY_DEPTH 1
#define BODY_DAMAGE_DIVISOR 2
/* In rows. A launch rises by one for so many ticks that it lasts. */
#define LEAP_HEIGHT FIXED(6)
#define TICKS_A_LAUNCH_ROW 14
#define CAPTION_ROWS 4

static const struct event_kind healed = {
    "healed", {"id", "health"}, LOUDNESS_SILENT, FLOURISH_SPARK};
static const struct event_kind shoved = {"shoved", {"id"}, LOUDNESS_MINOR, FLOURISH_SPARK};

static void pay_for_first_hit(const struct fight *fight, struct actor *actor,
                              const struct fight_move *move)
{
    struct brawl *state = fight->state;
    actor->has_hit = true;
    if (!state->tuning.hero.pays_first)
        brawl_pay_cost(actor, move);
    bool is_weapons = actor == state->actors && state->hero.weapon != CAST_NONE &&
                      fight->street->cast.pickups[state->hero.weapon].move.index == actor->move;
    if (is_weapons && --state->hero.weapon_uses <= 0)
        state->hero.weapon = CAST_NONE;
}

/* A fist that is drawn on a broad chest has to count. */
static bool connects(const struct fight *fight, const struct actor *actor,
                     const struct actor *target)
{
    const struct fight_move *move = brawl_move_of(fight->street, actor);
    if (brawl_reaches(fight, actor, move, target))
        return true;
    if (target == fight->state->actors)
        return false;
    struct actor chest = *target;
    chest.x -= actor->facing * FIXED(brawl_enemy(fight->street, target)->girth);
    return brawl_reaches(fight, actor, move, &chest);
}

/* `bit` stands for the target in the actor's set of those struck. */
static void land_blow(const struct fight *fight, struct actor *actor, struct actor *target, int bit)
{
    const struct fight_move *move = brawl_move_of(fight->street, actor);
    if ((actor->struck & 1U << bit) || !brawl_can_be_hit(fight, target) ||
        !connects(fight, actor, target))
        return;
    actor->struck |= 1U << bit;
    if (move->seizes && target == fight->state->actors) {
        if (target->doing != DOING_HELD && !brawl_is_captor(fight->state, actor))
            brawl_seize(fight, actor);
        return;
    }
    int way =
        move->both_sides && target->x != actor->x ? int_sign(target->x - actor->x) : actor->facing;
    if (brawl_strike(fight, target, actor->move, way) && !actor->has_hit)
        pay_for_first_hit(fight, actor, move);
}

static void land_blows(const struct fight *fight, struct actor *actor,
                       const struct fight_move *move)
{
    struct brawl *state = fight->state;
    if (actor != state->actors) {
        for (int i = 0; i < brawl_count_heroes(state); i++, brawl_switch_hero(state))
            land_blow(fight, actor, state->actors, state->actors->seat);
        return;
    }
    for (int i = 1; i < state->actor_count; i++)
        land_blow(fight, actor, &state->actors[i], i);
    if (brawl_break_crates(fight, move))
        state->freeze = int_max(state->freeze, move->stop);
}

static void heal_others(const struct fight *fight, const struct actor *healer, int32_t health)
{
    struct brawl *state = fight->state;
    for (struct actor *other = state->actors + 1; other < state->actors + state->actor_count;
         other++) {
        const struct figure *figure = &brawl_enemy(fight->street, other)->figure;
        int32_t gain = int_min(health, figure->health - other->health);
        if (other == healer || other->health == 0 || gain <= 0)
            continue;
        other->health += gain;
        other->unpaid += gain;
        events_add(fight->events,
                   (struct event){.kind = &healed,
                                  .word = figure->id,
                                  .values = {0, gain},
                                  .place = brawl_place(other->x, other->row - CAPTION_ROWS),
                                  .caption = "healed",
                                  .style = STYLE_GOOD});
    }
}

/* What an enemy's move does from afar. */
static void work_afar(const struct fight *fight, const struct actor *actor,
                      const struct fight_move *move)
{
    const struct actor *hero = fight->state->actors;
    if (move->drops.index != CAST_NONE)
        brawl_add_blast(fight->state, move->drops.index, hero->x, hero->row);
    if (move->calls.index != CAST_NONE)
        brawl_call_enemy(fight, actor, move->calls.index);
    if (move->heals)
        heal_others(fight, actor, move->heals);
}

/* It crouches for the first half of the wind-up, and flies for the second. */
static void leap(struct actor *actor, const struct fight_move *move)
{
    int32_t length = move->startup / 2 + 1;
    int32_t left = move->startup + 1 - actor->timer;
    if (left < 0 || left >= length)
        return;
    actor->x += (actor->aim_x - actor->x) / (left + 1);
    actor->row += (actor->aim_row - actor->row) / (left + 1);
    actor->lift = brawl_arc(LEAP_HEIGHT, left, length);
}

static void play_move(const struct fight *fight, struct actor *actor)
{
    const struct fight_move *move = brawl_move_of(fight->street, actor);
    bool is_hero = actor == fight->state->actors;
    bool is_active = brawl_is_active(actor, move);
    bool is_first = actor->timer == move->startup + 1;
    bool is_harmless =
        is_hero ? brawl_is_dashing(fight->state, fight->street) : cast_works_afar(move);
    if (!actor->air_ticks)
        actor->vx = is_active ? actor->facing * FIXED(move->dash) : 0;
    if (move->leaps && !is_hero)
        leap(actor, move);
    if (is_first && !is_hero)
        work_afar(fight, actor, move);
    if (move->shot && is_first && !is_harmless)
        brawl_throw_shot(fight, actor, actor->move, move->shot);
    else if (is_active && !move->shot && !is_harmless)
        land_blows(fight, actor, move);
    if (actor->timer >= move->startup + move->active + move->recovery &&
        !brawl_is_captor(fight->state, actor))
        brawl_begin(actor, DOING_NOTHING);
}

static void bowl_over(const struct fight *fight, const struct actor *body)
{
    struct brawl *state = fight->state;
    int way = int_sign(body->vx);
    for (int i = 1; i < state->actor_count; i++) {
        struct actor *other = &state->actors[i];
        if (brawl_is_down(other) || other->lift || int_abs(other->x - body->x) > BODY_REACH ||
            int_abs(other->row - body->row) > BODY_DEPTH)
            continue;
        brawl_note_feat(fight, FEAT_THROW);
        brawl_take_damage(
            fight, other,
            fight->street->cast.moves[brawl_hero(state, fight->street)->throw.index].damage /
                BODY_DAMAGE_DIVISOR);
        brawl_floor(fight, other, way);
    }
}

/* The ticks that it will be doing this. */
static int32_t length_of(const struct fight *fight, const struct actor *actor)
{
    const struct brawl_tuning *tuning = &fight->state->tuning;
    int32_t grip = actor->doing == DOING_HELD ? brawl_enemy(fight->street, actor)->grip : 0;
    const int32_t lengths[] = {[DOING_HURT] = tuning->hit.stun,
                               [DOING_HELD] = grip ? grip : tuning->grab.hold,
                               [DOING_FALLING] =
                                   actor->flight ? actor->flight : tuning->knockdown.falling,
                               [DOING_LYING] = tuning->knockdown.lying,
                               [DOING_RISING] = tuning->knockdown.rising};
    return lengths[actor->doing];
}

static void shove_hero(const struct fight *fight, struct actor *enemy)
{
    struct actor *hero = fight->state->actors;
    if (!brawl_is_able(hero))
        return;
    brawl_stagger(hero);
    enemy->cooldown = int_min(enemy->cooldown, 0);
    events_add(fight->events,
               (struct event){.kind = &shoved,
                              .word = brawl_enemy(fight->street, enemy)->figure.id,
                              .place = brawl_place(enemy->x, enemy->row - CAPTION_ROWS),
                              .caption = "breaks free",
                              .style = STYLE_DANGER});
}

static void finish(const struct fight *fight, struct actor *actor)
{
    struct brawl *state = fight->state;
    enum doing done = actor->doing;
    brawl_begin(actor, done == DOING_FALLING ? DOING_LYING
                       : done == DOING_LYING ? DOING_RISING
                                             : DOING_NOTHING);
    actor->vx = actor->lift = actor->lift_from = actor->flight = 0;
    if (done == DOING_HELD && state->tuning.grab.shove)
        shove_hero(fight, actor);
    if (done == DOING_RISING && actor == state->actors)
        state->hero.safe_ticks = int_max(state->hero.safe_ticks, state->tuning.hero.rising_safe);
}

static void fall(const struct fight *fight, struct actor *actor, int32_t length)
{
    actor->lift = fixed_scale(actor->lift_from, length - actor->timer, length) +
                  brawl_arc(FIXED(actor->flight) / TICKS_A_LAUNCH_ROW, actor->timer, length);
    if (actor->is_thrown)
        bowl_over(fight, actor);
}

void brawl_carry_on(const struct fight *fight, struct actor *actor)
{
    actor->flash -= actor->flash > 0;
    actor->row_wait -= actor->row_wait > 0;
    bool is_seized = actor == fight->state->actors && actor->doing == DOING_HELD;
    if (actor->doing == DOING_NOTHING || is_seized || brawl_is_captor(fight->state, actor))
        return;
    actor->timer++;
    actor->dy = 0;
    if (actor->doing == DOING_MOVE)
        play_move(fight, actor);
    else if (actor->timer >= length_of(fight, actor))
        finish(fight, actor);
    else if (actor->doing == DOING_FALLING)
        fall(fight, actor, length_of(fight, actor));
    if (!actor->air_ticks)
        actor->x += fixed_per_tick(actor->vx);
}
