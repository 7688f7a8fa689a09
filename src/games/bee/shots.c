#include "games/bee/shots.h"

#include <assert.h>

#include "games/bee/body.h"
#include "games/bee/style.h"

static const struct event_kind fired = {"fired", {"shot"}, LOUDNESS_SILENT, 0};
static const struct event_kind bolt_blocked = {"shot_blocked", {"shot"}, LOUDNESS_SILENT, 0};
static const struct event_kind missile_blocked = {
    "shot_blocked", {"shot"}, LOUDNESS_SILENT, FLOURISH_SPARK};

/* Without the pace. */
static fixed slowed(const struct bee *state, fixed speed)
{
    return bee_has(state, UPGRADE_SLOW_ENEMIES)
               ? fixed_mul(speed, state->tuning.upgrades.slow_enemies)
               : speed;
}

static fixed missile_speed(const struct bee *state)
{
    return fixed_mul(slowed(state, state->tuning.missile.speed), state->tuning.game.pace);
}

fixed bee_bolt_speed(const struct bee *state)
{
    return fixed_mul(slowed(state, state->tuning.laser.speed), state->tuning.game.pace);
}

/* The pace speeds bolts up and fires them sooner alike, so it does not change their spacing. */
static fixed bolt_spacing(const struct bee *state)
{
    return fixed_mul(slowed(state, state->tuning.laser.speed), state->tuning.laser.period);
}

struct vec bee_missile_velocity(const struct bee *state, struct vec missile)
{
    return vec_with_length(vec_sub(state->place, missile), missile_speed(state));
}

void bee_reset_shots(struct bee *state)
{
    state->missile_count = 0;
    state->missile_clock = 0;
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

struct bolts bee_bolts(const struct bee *state, const struct laser *laser)
{
    fixed spacing = bolt_spacing(state);
    int64_t blocked = count_past(state->laser_tip, laser->length, spacing);
    int count = (int)(count_past(state->laser_tip, 0, spacing) - blocked);
    fixed furthest = (fixed)(state->laser_tip - blocked * spacing);
    return (struct bolts){count, furthest - (count - 1) * spacing, furthest, spacing};
}

bool bee_touches_beam(const struct bee *state, const struct bee_level *level)
{
    fixed radius = bee_radius(state);
    struct vec half = {state->tuning.laser.length / 2, state->tuning.laser.width / 2};
    for (int i = 0; i < level->laser_count; i++) {
        const struct laser *laser = &level->lasers[i];
        struct vec offset = vec_sub(state->place, laser->origin);
        fixed aside = int_abs(vec_dot(offset, vec_perpendicular(laser->direction)));
        if (aside >= half.y + radius)
            continue;
        struct bolts bolts = bee_bolts(state, laser);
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

static void move_bolts(struct bee *state, const struct bee_level *level, struct events *events)
{
    int64_t before = state->laser_tip;
    int64_t tip = state->laser_tip += fixed_per_tick(bee_bolt_speed(state));
    fixed spacing = bolt_spacing(state);
    for (int i = 0; events && i < level->laser_count; i++) {
        const struct laser *laser = &level->lasers[i];
        if (count_past(tip, 0, spacing) > count_past(before, 0, spacing))
            events_add(events,
                       (struct event){.kind = &fired, .word = "bolt", .place = laser->origin});
        if (count_past(tip, laser->length, spacing) > count_past(before, laser->length, spacing))
            events_add(events, (struct event){.kind = &bolt_blocked,
                                              .word = "bolt",
                                              .place = vec_along(laser->origin, laser->direction,
                                                                 laser->length)});
    }
}

static void fire_missiles(struct bee *state, const struct bee_level *level, struct events *events)
{
    fixed period = state->tuning.missile.period * TICKS_PER_SECOND;
    state->missile_clock += state->tuning.game.pace;
    if (state->missile_clock < period)
        return;
    state->missile_clock %= period;
    for (int i = 0; i < level->launcher_count && state->missile_count < BEE_MOST_MISSILES; i++) {
        state->missiles[state->missile_count++] = level->launchers[i];
        events_add(events,
                   (struct event){.kind = &fired, .word = "missile", .place = level->launchers[i]});
    }
}

bool bee_move_shots(struct bee *state, const struct bee_level *level, struct events *events)
{
    fixed stride = fixed_per_tick(missile_speed(state));
    /* The ranges of the tuning see to this, so that no missile jumps a wall. */
    assert(stride < FIXED_ONE);
    fixed reach = state->tuning.missile.radius + bee_radius(state);
    bool has_hit = false;
    int kept = 0;
    for (int i = 0; i < state->missile_count; i++) {
        struct vec missile = state->missiles[i];
        struct vec toward = vec_sub(state->place, missile);
        fixed distance = vec_length(toward);
        if (distance > stride)
            toward = (struct vec){fixed_scale(toward.x, stride, distance),
                                  fixed_scale(toward.y, stride, distance)};
        missile = vec_add(missile, toward);
        if (bee_tile_at(level, bee_tile_of(missile)) == BEE_WALL) {
            events_add(events, (struct event){.kind = &missile_blocked,
                                              .word = "missile",
                                              .place = state->missiles[i],
                                              .style = BEE_STYLE_MISSILE});
            continue;
        }
        has_hit |= distance - stride < reach;
        state->missiles[kept++] = missile;
    }
    state->missile_count = kept;
    fire_missiles(state, level, events);
    assert(state->missile_count <= BEE_MOST_MISSILES);
    move_bolts(state, level, events);
    return has_hit;
}
