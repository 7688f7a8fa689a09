#include "games/brawl/waves.h"

#include <assert.h>
#include <string.h>

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/combat.h"
#include "games/brawl/items.h"
#include "games/brawl/scoring.h"

#define GO_TICKS (3 * TICKS_PER_SECOND)
/* In columns: how far outside the view the first pair starts, and each pair after it. */
#define FIRST_ENTRANCE FIXED(2)
#define ENTRANCE_GAP FIXED(5)
#define CRY_TICKS 200
#define CALLED_MOST 3  /* enemies in all, at which a call brings nobody */
#define BEHIND_EVERY 3 /* one enemy in so many comes from behind */

static const struct event_kind wave_started = {"wave_started", {"wave"}, LOUDNESS_MINOR, 0};
static const struct event_kind wave_cleared = {"wave_cleared", {"wave"}, LOUDNESS_MINOR, 0};
static const struct event_kind defeated = {"defeated", {"id"}, LOUDNESS_SILENT, 0};

void brawl_announce(const struct fight *fight, struct actor *actor)
{
    const struct enemy *enemy = brawl_enemy(fight->street, actor);
    if (*enemy->cry) {
        fight->state->cry.kind = actor->kind;
        fight->state->cry.ticks = CRY_TICKS;
    }
    if (enemy->entrance.index != CAST_NONE)
        brawl_queue_move(actor, enemy->entrance.index);
}

/* It starts outside the view, on any row, and `further` columns beyond the usual place. `facing` is
 * the way in. There must be room for it. */
static struct actor *add_enemy(const struct fight *fight, int kind, int facing, fixed further)
{
    struct brawl *state = fight->state;
    fixed outside = FIRST_ENTRANCE + brawl_extra_margin(state, fight->street) + further;
    struct actor *actor = &state->actors[state->actor_count++];
    *actor = (struct actor){.kind = (int16_t)kind,
                            .serial = ++state->serials,
                            .x = facing > 0 ? state->camera - outside
                                            : brawl_view_right(state, fight->street) + outside,
                            .row = rng_between(&state->play.rng, 0, fight->street->depth - 1),
                            .facing = (int8_t)facing,
                            .health = fight->street->cast.enemies[kind].figure.health};
    return actor;
}

void brawl_call_enemy(const struct fight *fight, const struct actor *caller, int kind)
{
    if (fight->state->actor_count - 1 >= CALLED_MOST)
        return;
    struct actor *actor = add_enemy(fight, kind, caller->x > fight->state->actors->x ? 1 : -1, 0);
    actor->wave = caller->wave;
    actor->seat = caller->seat;
    actor->unpaid = actor->health;
    actor->is_called = true;
    brawl_announce(fight, actor);
}

/* Those who were called have no heart to go on without a boss. */
static void rout_called(const struct fight *fight)
{
    struct brawl *state = fight->state;
    for (struct actor *actor = state->actors + 1; actor < state->actors + state->actor_count;
         actor++) {
        if (!actor->is_called || !actor->health)
            continue;
        actor->health = 0;
        brawl_floor(fight, actor, -actor->facing);
    }
}

/* They come from both ends of the view, the first from ahead. */
static void start_wave(const struct fight *fight)
{
    struct brawl *state = fight->state;
    const struct wave *wave = &fight->street->waves[state->next_wave];
    for (int i = 0; i < wave->count; i++) {
        bool is_behind = (i + 1) % BEHIND_EVERY == 0;
        struct actor *actor =
            add_enemy(fight, wave->enemies[i], is_behind ? 1 : -1, i / 2 * ENTRANCE_GAP);
        actor->wave = (int16_t)state->next_wave;
        actor->cooldown = i;
        brawl_announce(fight, actor);
    }
    state->go_ticks = 0;
    state->play.halts |= wave->locks; /* or a cruising walk would take the fight to the edge */
    events_add(fight->events,
               (struct event){.kind = &wave_started, .values = {++state->next_wave}});
}

static bool is_due(const struct brawl *state, const struct street *street)
{
    if (state->tuning.survival.wave && state->next_wave > 0)
        return state->actor_count == 1 && !state->go_ticks;
    return state->actors->x >= int_min(FIXED(street->waves[state->next_wave].column),
                                       FIXED(street->length) - brawl_hero_margin(state, street));
}

void brawl_start_due_wave(const struct fight *fight)
{
    const struct brawl *state = fight->state;
    const struct street *street = fight->street;
    if (state->next_wave == street->wave_count || brawl_is_locked(state, street))
        return;
    const struct wave *wave = &street->waves[state->next_wave];
    if (is_due(state, street) && state->actor_count + wave->count <= BRAWL_MOST_ACTORS)
        start_wave(fight);
}

/* A hero's set of those already struck goes by place, so it closes up as the actors do. */
static uint32_t without_place(uint32_t struck, int index)
{
    _Static_assert(BRAWL_MOST_ACTORS <= 32, "each actor has a bit");
    uint32_t before = (1U << index) - 1;
    return (struck & before) | (struck >> 1 & ~before);
}

void brawl_remove_enemy(const struct fight *fight, int index)
{
    assert(index >= 1 && index < fight->state->actor_count && index < BRAWL_MOST_ACTORS);
    struct brawl *state = fight->state;
    struct actor gone = state->actors[index];
    const struct enemy *enemy = &fight->street->cast.enemies[gone.kind];
    state->actor_count--;
    memmove(&state->actors[index], &state->actors[index + 1],
            (size_t)(state->actor_count - index) * sizeof gone);
    state->actors->struck = without_place(state->actors->struck, index);
    state->partner.actor.struck = without_place(state->partner.actor.struck, index);
    int32_t points = gone.is_called ? 0 : enemy->points;
    brawl_score(fight, points);
    brawl_drop(fight, gone.is_called ? CAST_NONE : enemy->drops.index, 0, gone.x, gone.row);
    if (enemy->boss)
        rout_called(fight);
    events_add(fight->events, (struct event){.kind = &defeated,
                                             .word = enemy->figure.id,
                                             .place = brawl_place(gone.x, gone.row - 1),
                                             .points = points});
    for (int i = 1; i < state->actor_count; i++)
        if (state->actors[i].wave == gone.wave)
            return;
    state->go_ticks = fight->street->waves[gone.wave].locks ? GO_TICKS : state->go_ticks;
    events_add(fight->events, (struct event){.kind = &wave_cleared, .values = {gone.wave + 1}});
}
