#include "games/bee/missiles.h"

#include "base/angle.h"
#include "games/bee/body.h"
#include "games/bee/ground.h"
#include "games/bee/lasers.h"
#include "games/bee/style.h"

#define WRECKING_REACH FIXED_TENTHS(11)
#define LONGEST_STRIDE (FIXED_ONE - 1) /* on each axis, so that none jumps a wall */
/* A swarm would fly as one if its missiles were alike. Each quirk has its place on these scales. */
#define QUIRK_STEPS 16
#define SLOWEST_OF_SWARM FIXED_HUNDREDTHS(72)
#define STIFFEST_OF_SWARM FIXED_HUNDREDTHS(45)
#define WIDEST_MISS FIXED(3)
/* In radians. No missile turns so far in a tick, and after much more its heading would not come
 * back to unit length. */
#define WIDEST_TURN FIXED_TENTHS(7)

static const struct event_kind blocked = {
    "shot_blocked", {"shot"}, LOUDNESS_SILENT, FLOURISH_SPARK};
static const struct event_kind destroyed = {
    "shot_destroyed", {NULL}, LOUDNESS_SILENT, FLOURISH_SPARK};
static const struct event_kind wall_broken = {
    "wall_broken", {NULL}, LOUDNESS_MINOR, FLOURISH_DEBRIS | FLOURISH_SHAKE};
static const struct event_kind wrecked = {
    "launcher_wrecked", {NULL}, LOUDNESS_MINOR, FLOURISH_BLAST | FLOURISH_DEBRIS};

void bee_launch(struct bee *state, struct missile missile, struct events *events)
{
    if (state->missile_count == BEE_MOST_MISSILES)
        return;
    state->missiles[state->missile_count++] = missile;
    events_add(events,
               (struct event){.kind = &bee_event_fired, .word = "missile", .place = missile.place});
}

void bee_launch_salvo(struct bee *state, struct vec from, int count, struct events *events)
{
    struct vec toward = vec_sub(state->place, from);
    toward = vec_is_zero(toward) ? state->heading : vec_unit(toward);
    for (int i = 0; i < count; i++) {
        fixed degrees = (2 * i + 1 - count) * state->tuning.missile.spread / 2;
        bee_launch(state, (struct missile){.place = from, angle_rotate(toward, degrees)}, events);
    }
}

/* From `least` to 1, by one of a quirk's two digits. */
static fixed vary(int digit, fixed least)
{
    return least + (FIXED_ONE - least) * (digit % QUIRK_STEPS) / (QUIRK_STEPS - 1);
}

static fixed speed_of(const struct bee *state, const struct missile *missile)
{
    const struct bee_tuning *tuning = &state->tuning;
    return bee_enemy_rate(state, missile->quirk ? fixed_mul(tuning->nest.speed,
                                                            vary(missile->quirk, SLOWEST_OF_SWARM))
                                                : tuning->missile.speed);
}

struct vec bee_missile_velocity(const struct bee *state, const struct missile *missile)
{
    if (state->tuning.missile.turn)
        return vec_scale(missile->heading, speed_of(state, missile));
    return vec_with_length(vec_sub(state->place, missile->place), speed_of(state, missile));
}

fixed bee_missile_radius(const struct bee *state, const struct missile *missile)
{
    return missile->quirk ? state->tuning.nest.radius : state->tuning.missile.radius;
}

static bool is_older(const struct bee *state, const struct missile *missile, fixed seconds)
{
    return (int64_t)missile->age * bee_enemy_rate(state, FIXED_ONE) >=
           (int64_t)seconds * TICKS_PER_SECOND;
}

bool bee_is_armed(const struct bee *state, const struct missile *missile)
{
    return is_older(state, missile, BEE_ARMING_SECONDS);
}

struct vec bee_turn_toward(struct vec heading, struct vec aim, fixed radians)
{
    struct vec side = vec_perpendicular(heading);
    fixed aside = vec_dot(aim, side);
    fixed ahead = vec_dot(aim, heading);
    radians = int_min(radians, WIDEST_TURN);
    if (int_abs(aside) < fixed_mul(radians, ahead))
        radians = fixed_div(int_abs(aside), ahead);
    heading = vec_along(heading, side, aside < 0 ? -radians : radians);
    /* One step of Newton's method keeps it to unit length, and saves a root for each missile. */
    return vec_scale(heading, (FIXED(3) - vec_dot(heading, heading)) / 2);
}

/* Those of a swarm aim to one side of the bee or the other, which spreads them out behind it. */
static struct vec wheel(const struct bee *state, struct missile *missile)
{
    fixed radians = fixed_per_tick(
        fixed_mul(bee_enemy_rate(state, state->tuning.missile.turn), RADIANS_A_DEGREE));
    struct vec aim = vec_sub(state->place, missile->place);
    if (missile->quirk) {
        radians = fixed_mul(radians, vary(missile->quirk / QUIRK_STEPS, STIFFEST_OF_SWARM));
        aim = vec_along(aim, vec_perpendicular(missile->heading),
                        fixed_mul(WIDEST_MISS, vary(missile->quirk * 7 / 3, -FIXED_ONE)));
    }
    missile->heading = bee_turn_toward(missile->heading, aim, radians);
    return vec_per_tick(bee_missile_velocity(state, missile));
}

/* Its shift in this tick. `gap` becomes what is then left between it and the bee's middle. */
static struct vec home(const struct bee *state, const struct missile *missile, fixed *gap)
{
    fixed stride = fixed_per_tick(speed_of(state, missile));
    struct vec toward = vec_sub(state->place, missile->place);
    fixed distance = vec_length(toward);
    *gap = distance - stride;
    if (distance <= stride)
        return toward;
    return (struct vec){fixed_scale(toward.x, stride, distance),
                        fixed_scale(toward.y, stride, distance)};
}

static void glance(const struct bee *state, const struct bee_level *level, struct missile *missile,
                   struct vec blocked_at)
{
    bool stops_x = bee_is_solid_at(state, level, (struct vec){blocked_at.x, missile->place.y});
    bool stops_y = bee_is_solid_at(state, level, (struct vec){missile->place.x, blocked_at.y});
    missile->bounces--;
    missile->heading.x *= stops_x || !stops_y ? -1 : 1;
    missile->heading.y *= stops_y || !stops_x ? -1 : 1;
}

static void break_wall(struct bee *state, const struct bee_level *level, struct tile tile,
                       struct events *events)
{
    int patch = bee_mark_at(level, tile);
    state->broken |= UINT64_C(1) << patch;
    bee_announce_tiles(level, BEE_WEAK_WALL, patch,
                       (struct event){.kind = &wall_broken, .style = BEE_STYLE_WEAK_WALL}, events);
}

/* Its blast reaches the tiles around the one where it bursts. */
static void burst(struct bee *state, const struct bee_level *level, const struct missile *missile,
                  struct events *events)
{
    events_add(events, (struct event){.kind = &blocked,
                                      .word = "missile",
                                      .place = missile->place,
                                      .style = BEE_STYLE_MISSILE});
    for (int around = 0; around < TILES_AROUND && level->has_barriers; around++) {
        struct tile tile = tile_around(bee_tile_of(missile->place), around);
        if (bee_tile_now(state, level, tile) == BEE_WEAK_WALL)
            break_wall(state, level, tile, events);
    }
}

/* Says whether it has met a launcher, which is the end of both. */
static bool wreck_launcher(struct bee *state, const struct bee_level *level,
                           const struct missile *missile, struct events *events)
{
    if (!state->tuning.missile.wrecks || !bee_is_armed(state, missile))
        return false;
    for (int around = 0; around < TILES_AROUND; around++) {
        struct tile tile = tile_around(bee_tile_of(missile->place), around);
        if (bee_tile_now(state, level, tile) != BEE_LAUNCHER ||
            !vec_is_within(missile->place, bee_centre(tile), WRECKING_REACH))
            continue;
        int index = bee_mark_at(level, tile);
        state->wrecks[index / CHAR_BIT] |= (uint8_t)(1U << index % CHAR_BIT);
        state->wreck_count++;
        events_add(events, (struct event){.kind = &wrecked,
                                          .place = bee_centre(tile),
                                          .caption = "wrecked!",
                                          .style = BEE_STYLE_LAUNCHER});
        return true;
    }
    return false;
}

static void announce_end(const struct missile *missile, struct events *events)
{
    events_add(
        events,
        (struct event){.kind = &destroyed, .place = missile->place, .style = BEE_STYLE_MISSILE});
}

enum flight { FLIGHT_GOES_ON, FLIGHT_HITS, FLIGHT_ENDS };

static enum flight move_missile(struct bee *state, const struct bee_level *level,
                                struct missile *missile, struct events *events)
{
    const struct bee_tuning *tuning = &state->tuning;
    fixed reach = bee_missile_radius(state, missile) + bee_radius(state);
    fixed gap = reach;
    struct vec shift = tuning->missile.turn ? wheel(state, missile) : home(state, missile, &gap);
    shift = vec_add(shift, vec_per_tick(bee_wind_at(state, level, missile->place)));
    struct vec next = {missile->place.x + int_clamp(shift.x, -LONGEST_STRIDE, LONGEST_STRIDE),
                       missile->place.y + int_clamp(shift.y, -LONGEST_STRIDE, LONGEST_STRIDE)};
    enum bee_tile met = bee_tile_now(state, level, bee_tile_of(next));
    missile->age = (uint16_t)int_min(missile->age + 1, UINT16_MAX);
    if (!bee_is_solid(met)) {
        missile->place = next;
    } else if (missile->bounces && met != BEE_WEAK_WALL) {
        glance(state, level, missile, next);
    } else {
        burst(state, level, missile, events);
        return FLIGHT_ENDS;
    }
    if (tuning->missile.life && !missile->quirk && is_older(state, missile, tuning->missile.life)) {
        announce_end(missile, events);
        return FLIGHT_ENDS;
    }
    if (tuning->missile.turn ? vec_is_within(missile->place, state->place, reach) : gap < reach)
        return FLIGHT_HITS;
    return wreck_launcher(state, level, missile, events) ? FLIGHT_ENDS : FLIGHT_GOES_ON;
}

bool bee_move_missiles(struct bee *state, const struct bee_level *level, struct events *events)
{
    bool has_hit = false;
    int kept = 0;
    for (int i = 0; i < state->missile_count; i++) {
        enum flight flight = move_missile(state, level, &state->missiles[i], events);
        has_hit |= flight == FLIGHT_HITS;
        if (flight != FLIGHT_ENDS)
            state->missiles[kept++] = state->missiles[i];
    }
    state->missile_count = kept;
    return has_hit;
}

void bee_destroy_missiles(struct bee *state, struct events *events)
{
    while (state->missile_count > 0)
        announce_end(&state->missiles[--state->missile_count], events);
}
