#include "games/bee/lasers.h"

#include <assert.h>

#include "games/bee/body.h"

const struct event_kind bee_event_fired = {"fired", {"shot"}, LOUDNESS_SILENT, 0};
static const struct event_kind bolt_blocked = {"shot_blocked", {"shot"}, LOUDNESS_SILENT, 0};

fixed bee_bolt_speed(const struct bee *state)
{
    return bee_enemy_rate(state, state->tuning.laser.speed);
}

/* The pace speeds bolts up and fires them sooner alike, so it does not change their spacing. */
static fixed bolt_spacing(const struct bee *state)
{
    return fixed_mul(bee_slowed(state, state->tuning.laser.speed), state->tuning.laser.period);
}

void bee_reset_lasers(struct bee *state)
{
    /* The head start makes up for the rounding of each tick's travel, so the first bolt is on time.
     */
    state->laser_tip = -bolt_spacing(state) + TICKS_PER_SECOND;
}

/* How many bolts of each laser have come at least this far. */
static int64_t count_past(int64_t tip, fixed distance, fixed spacing)
{
    assert(spacing > 0);
    return tip < distance ? 0 : (tip - distance) / spacing + 1;
}

static struct bolts bolts_with_tip(const struct bee *state, const struct laser *laser, int64_t tip)
{
    fixed spacing = bolt_spacing(state);
    int64_t blocked = count_past(tip, laser->length, spacing);
    int count = (int)(count_past(tip, 0, spacing) - blocked);
    fixed furthest = (fixed)(tip - blocked * spacing);
    return (struct bolts){count, furthest - (count - 1) * spacing, furthest, spacing};
}

struct bolts bee_bolts(const struct bee *state, const struct laser *laser)
{
    return bolts_with_tip(state, laser, state->laser_tip);
}

bool bee_touches_bolt(const struct bee *state, const struct bee_level *level, struct circle body,
                      int32_t ticks_ahead)
{
    fixed radius = body.radius;
    int64_t tip = state->laser_tip + (int64_t)ticks_ahead * fixed_per_tick(bee_bolt_speed(state));
    struct vec half = {state->tuning.laser.length / 2, state->tuning.laser.width / 2};
    for (int i = 0; i < level->laser_count; i++) {
        const struct laser *laser = &level->lasers[i];
        struct vec offset = vec_sub(body.centre, laser->origin);
        fixed aside = int_abs(vec_dot(offset, vec_perpendicular(laser->direction)));
        if (aside >= half.y + radius)
            continue;
        struct bolts bolts = bolts_with_tip(state, laser, tip);
        if (bolts.count == 0)
            continue;
        fixed along = vec_dot(offset, laser->direction);
        int nearest = int_clamp((along - bolts.nearest + bolts.spacing / 2) / bolts.spacing, 0,
                                bolts.count - 1);
        fixed centre = bolts.nearest + nearest * bolts.spacing;
        /* No part of a bolt is behind its spawner, or past the wall. */
        fixed closest =
            int_clamp(int_clamp(along, centre - half.x, centre + half.x), 0, laser->length);
        struct vec gap = {along - closest, int_max(0, aside - half.y)};
        if (vec_is_within(gap, (struct vec){0}, radius))
            return true;
    }
    return false;
}

void bee_move_bolts(struct bee *state, const struct bee_level *level, struct events *events)
{
    int64_t before = state->laser_tip;
    int64_t tip = state->laser_tip += fixed_per_tick(bee_bolt_speed(state));
    fixed spacing = bolt_spacing(state);
    for (int i = 0; events && i < level->laser_count; i++) {
        const struct laser *laser = &level->lasers[i];
        if (count_past(tip, 0, spacing) > count_past(before, 0, spacing))
            events_add(
                events,
                (struct event){.kind = &bee_event_fired, .word = "bolt", .place = laser->origin});
        if (count_past(tip, laser->length, spacing) > count_past(before, laser->length, spacing))
            events_add(events, (struct event){.kind = &bolt_blocked,
                                              .word = "bolt",
                                              .place = vec_along(laser->origin, laser->direction,
                                                                 laser->length)});
    }
}
