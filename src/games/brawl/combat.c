#include "games/brawl/combat.h"

#include <assert.h>

#include "games/brawl/actor.h"
#include "games/brawl/items.h"
#include "games/brawl/partner.h"
#include "games/brawl/scoring.h"
#include "games/brawl/style.h"

#define FLASH_TICKS 3
/* In columns a second: a juggle carries out of a jab's reach. */
#define JUGGLE_SPEED FIXED(16)
#define JUGGLE_TICKS 36
#define FURTHEST_DRIFT FIXED(4) /* of one who is launched */

static const struct event_kind hit = {"hit", {"move", "damage"}, LOUDNESS_MINOR, FLOURISH_SPARK};
static const struct event_kind blocked = {"blocked", {"move"}, LOUDNESS_SILENT, 0};
static const struct event_kind juggled = {"juggled", {"id"}, LOUDNESS_MINOR, 0};
static const struct event_kind knockdown = {"knockdown", {"id"}, LOUDNESS_SILENT, FLOURISH_DEBRIS};

/* To a script it is like any other. */
static const struct event_kind boss_knockout = {
    "knockdown", {"id"}, LOUDNESS_IMPORTANT, FLOURISH_DEBRIS | FLOURISH_BLAST | FLOURISH_SHAKE};

static struct vec chest_of(const struct fight *fight, const struct actor *actor)
{
    /* Bodies that keep further apart are taller too. */
    return brawl_place(actor->x, actor->row - fight->state->tuning.grab.distance / 2 -
                                     fixed_round(actor->lift));
}

void brawl_floor(const struct fight *fight, struct actor *actor, int way)
{
    struct brawl *state = fight->state;
    const struct figure *figure = brawl_figure(state, fight->street, actor);
    brawl_begin(actor, DOING_FALLING);
    actor->vx = way * FIXED(state->tuning.knockdown.speed);
    actor->facing = (int8_t)-way;
    actor->air_ticks = 0;
    actor->is_thrown = actor->has_next = false;
    actor->lift_from = actor->lift;
    actor->flight = actor->stuns = 0;
    if (actor == state->actors)
        brawl_drop_weapon(fight);
    bool is_knockout =
        actor != state->actors && actor->health == 0 && brawl_enemy(fight->street, actor)->boss;
    events_add(fight->events, (struct event){.kind = is_knockout ? &boss_knockout : &knockdown,
                                             .word = figure->id,
                                             .place = chest_of(fight, actor),
                                             .caption = is_knockout ? "beaten!" : NULL,
                                             .style = BRAWL_STYLE_FIRST_TINT + figure->tint});
}

void brawl_take_damage(const struct fight *fight, struct actor *target, int32_t damage)
{
    assert(damage >= 0);
    struct brawl *state = fight->state;
    damage = int_min(damage, target->health);
    target->health -= damage;
    target->flash = FLASH_TICKS;
    if (target == state->actors) {
        brawl_note_harm(fight, damage);
        return;
    }
    int32_t unpaid = int_min(damage, target->unpaid);
    target->unpaid -= unpaid;
    state->last_foe.kind = target->kind;
    state->last_foe.health = target->health;
    brawl_score_damage(fight, damage - unpaid);
}

bool brawl_is_braced(const struct street *street, const struct actor *enemy)
{
    return brawl_enemy(street, enemy)->braced < 100 && brawl_is_able(enemy) &&
           !brawl_is_spent(enemy, brawl_move_of(street, enemy));
}

static void wound(const struct fight *fight, struct actor *target, int move_index, int32_t damage)
{
    struct brawl *state = fight->state;
    const struct fight_move *move = &fight->street->cast.moves[move_index];
    if (target == state->actors) {
        damage = fixed_round(
            int_min(fixed_mul(state->tuning.crowd.damage, state->tuning.crowd.fury), FIXED(3)) *
            damage);
        state->hero.last_blow = (int16_t)move_index;
    }
    events_add(fight->events, (struct event){.kind = &hit,
                                             .word = move->id,
                                             .place = chest_of(fight, target),
                                             .values = {0, damage},
                                             .style = STYLE_SPARK,
                                             .seat = brawl_event_seat(state, target)});
    brawl_take_damage(fight, target, damage);
    state->freeze = int_max(state->freeze, move->stop);
}

/* Whether the enemy stops the blow, or all but a share of it. */
static bool blocks(const struct fight *fight, struct actor *target, const struct fight_move *move,
                   int way)
{
    const struct enemy *enemy = brawl_enemy(fight->street, target);
    bool is_braced = brawl_is_braced(fight->street, target);
    if (target->facing != -way ||
        !(is_braced || (enemy->guard && target->doing == DOING_NOTHING && !move->floors)))
        return false;
    int32_t share = is_braced ? move->damage * enemy->braced / 100 : 0;
    events_add(fight->events, (struct event){.kind = &blocked,
                                             .word = move->id,
                                             .place = chest_of(fight, target),
                                             .caption = "blocked",
                                             .style = STYLE_DANGER});
    if (share)
        brawl_take_damage(fight, target, share);
    if (target->health == 0)
        brawl_floor(fight, target, way);
    return true;
}

static void launch(const struct fight *fight, struct actor *target, int way, int32_t ticks,
                   fixed vx)
{
    brawl_floor(fight, target, way);
    target->flight = ticks;
    target->vx = vx;
}

/* A blow that floors sends the body flying into others. */
static void juggle(const struct fight *fight, struct actor *target, const struct fight_move *move,
                   int way)
{
    target->juggles++;
    if (move->floors && !move->launch) {
        brawl_floor(fight, target, way);
        target->is_thrown = true;
        target->vx = way * FIXED(fight->state->tuning.grab.throw_speed);
    } else {
        launch(fight, target, way, JUGGLE_TICKS, way * JUGGLE_SPEED);
    }
    events_add(fight->events, (struct event){.kind = &juggled,
                                             .word = brawl_enemy(fight->street, target)->figure.id,
                                             .place = chest_of(fight, target),
                                             .caption = "juggle!",
                                             .style = STYLE_GOOD});
}

void brawl_stagger(struct actor *actor)
{
    brawl_begin(actor, DOING_HURT);
    actor->vx = 0;
    actor->has_next = false;
}

static void reel(const struct fight *fight, struct actor *target, const struct fight_move *move,
                 int way)
{
    const struct brawl_tuning *tuning = &fight->state->tuning;
    bool is_free = target->doing != DOING_HELD;
    if (tuning->hit.most_stuns && is_free)
        target->stuns = target->doing == DOING_HURT ? target->stuns + 1 : 0;
    if (move->launch && target != fight->state->actors) {
        /* It comes down just out of a grab, and so within a jab. */
        fixed landing = fight->state->actors->x + way * FIXED(tuning->grab.distance + 1);
        target->juggles = 0;
        launch(fight, target, way, move->launch,
               fixed_scale(int_clamp(landing - target->x, -FURTHEST_DRIFT, FURTHEST_DRIFT),
                           TICKS_PER_SECOND, move->launch));
    } else if (target->health == 0 || move->floors || target->air_ticks ||
               (tuning->hit.most_stuns && target->stuns >= tuning->hit.most_stuns)) {
        brawl_floor(fight, target, way);
    } else if (is_free) {
        brawl_stagger(target);
        target->x += way * tuning->hit.push;
    }
}

bool brawl_strike(const struct fight *fight, struct actor *target, int move_index, int way)
{
    assert(move_index >= 0 && move_index < fight->street->cast.counts[CAST_MOVES]);
    const struct fight_move *move = &fight->street->cast.moves[move_index];
    bool is_enemy = target != fight->state->actors;
    bool is_aloft = target->doing == DOING_FALLING;
    if (is_enemy && blocks(fight, target, move, way))
        return false;
    if (is_enemy)
        brawl_note_feat(fight, is_aloft ? FEAT_JUGGLE : brawl_feat_of(fight, move_index));
    wound(fight, target, move_index, move->damage);

    /* Armour shrugs off light blows, and during a swing any, unless it takes the last health. */
    bool shrugs = is_enemy && brawl_enemy(fight->street, target)->armour &&
                  target->doing != DOING_HELD && (target->doing == DOING_MOVE || !move->floors);
    if (is_aloft)
        juggle(fight, target, move, way);
    else if (target->health == 0 || !shrugs)
        reel(fight, target, move, way);
    if (is_enemy && !shrugs)
        target->cooldown = int_max(target->cooldown, 1);
    return true;
}

void brawl_smash(const struct fight *fight, struct actor *target, int move_index, int way)
{
    int32_t damage = fight->street->cast.moves[move_index].damage;
    int32_t freeze = fight->state->freeze;
    bool is_enemy = target != fight->state->actors;
    if (is_enemy)
        brawl_note_feat(fight, FEAT_STREET);
    wound(fight, target, move_index,
          is_enemy ? fixed_mul(fight->state->tuning.hazard.enemies, damage) : damage);
    brawl_floor(fight, target, way);
    if (is_enemy) /* the hero may be busy elsewhere */
        fight->state->freeze = freeze;
}
