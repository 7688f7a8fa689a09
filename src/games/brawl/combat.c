#include "games/brawl/combat.h"

#include <assert.h>

#include "games/brawl/items.h"
#include "games/brawl/style.h"

#define FLASH_TICKS 3

static const struct event_kind hit = {"hit", {"move", "damage"}, LOUDNESS_MINOR, FLOURISH_SPARK};
static const struct event_kind blocked = {"blocked", {"move"}, LOUDNESS_SILENT, 0};
static const struct event_kind knockdown = {"knockdown", {"id"}, LOUDNESS_SILENT, FLOURISH_DEBRIS};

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

void brawl_take_damage(const struct fight *fight, struct actor *target, int32_t damage)
{
    assert(damage >= 0);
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
    assert(move_index >= 0 && move_index < fight->street->cast.counts[CAST_MOVES]);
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
    brawl_take_damage(fight, target, event.values[1]);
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
