#include "games/brawl/footing.h"

#include "games/brawl/camera.h"
#include "games/brawl/combat.h"
#include "games/brawl/ground.h"
#include "games/brawl/partner.h"
#include "games/brawl/scoring.h"
#include "games/brawl/style.h"

#define TUMBLE_TICKS 5 /* of a fall, after which a body is low enough to go in */

static const struct event_kind fell = {
    "fell", {"id"}, LOUDNESS_MINOR, FLOURISH_BLAST | FLOURISH_DEBRIS};

void brawl_note_footing(const struct brawl *state, struct footing *footing)
{
    footing->count = state->actor_count;
    footing->partner = (struct foothold){state->partner.actor.x, state->partner.actor.row};
    for (int i = 0; i < state->actor_count; i++)
        footing->holds[i] = (struct foothold){state->actors[i].x, state->actors[i].row};
}

/* An enemy is gone for good, as one who has been beaten and is about to leave. The hero and a boss
 * climb out, and pay for it. */
static void plunge(const struct fight *fight, struct actor *actor)
{
    struct brawl *state = fight->state;
    bool is_hero = actor == state->actors;
    bool climbs_out = is_hero || brawl_enemy(fight->street, actor)->boss;
    events_add(fight->events, (struct event){.kind = &fell,
                                             .word = brawl_figure(state, fight->street, actor)->id,
                                             .place = brawl_place(actor->x, actor->row),
                                             .caption = !is_hero             ? "over the edge!"
                                                        : state->has_partner ? "fell in"
                                                                             : "you fell",
                                             .style = BRAWL_STYLE_PIT});
    if (is_hero)
        state->hero.last_blow = CAST_NONE;
    else
        brawl_note_feat(fight, FEAT_STREET);
    brawl_take_damage(fight, actor, climbs_out ? state->tuning.hazard.pit : actor->health);
    actor->row = brawl_clear_row(fight->street, actor->x, actor->x, actor->row);
    actor->vx = actor->lift = actor->lift_from = 0;
    actor->has_next = false;
    brawl_begin(actor, climbs_out ? DOING_LYING : DOING_RISING);
}

static bool is_aloft(const struct actor *actor)
{
    return actor->air_ticks || actor->lift ||
           (actor->doing == DOING_FALLING && actor->timer < TUMBLE_TICKS);
}

/* Nobody walks in, but one who charges blindly does, and so does one who was over it already. */
static void meet_pit(const struct fight *fight, struct actor *actor, struct foothold was)
{
    struct brawl *state = fight->state;
    const struct street *street = fight->street;
    bool is_hero = actor == state->actors;
    bool is_charging =
        !is_hero && actor->doing == DOING_MOVE && actor->vx && !brawl_enemy(street, actor)->boss;
    if (actor->x < state->camera || actor->x > brawl_view_right(state, street)) {
        actor->row = brawl_clear_row(street, actor->x, actor->x, actor->row);
    } else if (brawl_is_down(actor) || is_charging ||
               brawl_hazard_at(street, HAZARD_PIT, was.x, was.row)) {
        plunge(fight, actor);
    } else if (!brawl_hazard_at(street, HAZARD_PIT, actor->x, was.row)) {
        actor->row = was.row;
    } else {
        actor->x = was.x;
        actor->row = brawl_hazard_at(street, HAZARD_PIT, was.x, actor->row) ? was.row : actor->row;
        state->play.halts |= is_hero;
    }
}

/* Whether a tick at that speed ends beyond the pen, and is on its way out. */
static bool leaves_pen(const struct fight *fight, fixed x, fixed speed)
{
    fixed next = x + fixed_per_tick(speed);
    return int_sign(next - brawl_keep_in_pen(fight->state, fight->street, next)) == int_sign(speed);
}

/* In columns a second. A belt that an enemy cannot walk against lets go of it at the edge of the
 * pen, or its wave could never be beaten. */
static fixed drift_of(const struct fight *fight, const struct actor *actor)
{
    const struct hazard *belt = brawl_hazard_at(fight->street, HAZARD_BELT, actor->x, actor->row);
    if (!belt || !brawl_belt_runs(fight->state, belt))
        return 0;
    bool outruns = actor != fight->state->actors &&
                   int_abs(belt->speed) >= brawl_enemy(fight->street, actor)->figure.speed;
    return outruns && leaves_pen(fight, actor->x, FIXED(belt->speed)) ? 0 : FIXED(belt->speed);
}

/* A body on ice goes on at its speed for as long as it lies there, into whoever is in the way. One
 * that gets nowhere, at the edge or against a belt, would do so for ever. */
static void slide(const struct fight *fight, struct actor *actor, fixed drift)
{
    if (actor->doing != DOING_FALLING || actor->flight || !actor->vx ||
        !brawl_hazard_at(fight->street, HAZARD_ICE, actor->x, actor->row) ||
        leaves_pen(fight, actor->x, actor->vx) ||
        int_sign(actor->vx + drift) != int_sign(actor->vx))
        return;
    /* The next tick must not be the last of its fall. */
    actor->timer = int_min(actor->timer, fight->state->tuning.knockdown.falling - 2);
    actor->is_thrown = actor != fight->state->actors;
}

static void settle(const struct fight *fight, struct actor *actor, struct foothold was)
{
    if (is_aloft(actor))
        return;
    if (brawl_hazard_at(fight->street, HAZARD_PIT, actor->x, actor->row))
        meet_pit(fight, actor, was);
    fixed drift = drift_of(fight, actor);
    slide(fight, actor, drift);
    actor->x += fixed_per_tick(drift);
}

void brawl_settle_footing(const struct fight *fight, const struct footing *before)
{
    struct brawl *state = fight->state;
    if (!fight->street->hazard_count)
        return;
    for (int i = 0; i < brawl_count_heroes(state); i++, brawl_switch_hero(state))
        settle(fight, state->actors, i == 0 ? before->holds[0] : before->partner);
    for (int i = 1; i < before->count; i++)
        settle(fight, &state->actors[i], before->holds[i]);
}
