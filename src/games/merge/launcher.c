#include "games/merge/launcher.h"

#include <assert.h>

#include "base/angle.h"
#include "games/merge/spheres.h"
#include "games/merge/streak.h"

/* In units: how finely the rail is searched for room to shoot. */
#define RAIL_STRIDE (FIXED_ONE / 16)
#define MOST_CLIMB 5 /* tiers */

static const struct event_kind shot = {"shot", {"tier"}, LOUDNESS_SILENT, 0};
static const struct event_kind swapped = {"swapped", {"tier"}, LOUDNESS_SILENT, 0};

struct circle merge_preview(const struct merge *state, const struct merge_level *level)
{
    return merge_circle_at(level, state->loaded, state->aim);
}

bool merge_is_blocked(const struct merge *state, const struct merge_level *level)
{
    return merge_is_in_the_way(state, level, merge_preview(state, level));
}

bool merge_is_walled_in(const struct merge *state, const struct merge_level *level)
{
    struct circle preview = merge_preview(state, level);
    for (fixed y = level->rail_top;
         y <= level->rail_bottom && merge_is_in_the_way(state, level, preview); y += RAIL_STRIDE)
        preview.centre.y =
            fixed_keep_between(y, preview.radius, level->rail_top, level->rail_bottom);
    return merge_is_in_the_way(state, level, preview);
}

struct path merge_guide(const struct merge *state, const struct merge_level *level)
{
    return merge_trace(state, level, (struct aim){state->loaded, state->aim, state->angle});
}

/* The sphere for shot number `index`, from 0. */
static uint8_t dispense(struct merge *state, const struct merge_level *level, int32_t index)
{
    if (level->queue.count)
        return index < level->queue.count ? level->queue.tiers[index] : 0;
    const struct merge_tuning *tuning = &state->tuning;
    int32_t climbed =
        tuning->dispenser.climb ? int_min(index / tuning->dispenser.climb, MOST_CLIMB) : 0;
    const int32_t weights[MERGE_DISPENSED_TIERS] = {
        tuning->dispenser.tier_1, tuning->dispenser.tier_2, tuning->dispenser.tier_3,
        tuning->dispenser.tier_4, tuning->dispenser.tier_5};
    int32_t total = 0;
    for (int i = 0; i < MERGE_DISPENSED_TIERS; i++)
        total += weights[i];
    int32_t pick = rng_between(&state->dispenser, 0, total - 1);
    for (uint8_t i = 0; i < MERGE_DISPENSED_TIERS; i++) {
        pick -= weights[i];
        if (pick < 0)
            return (uint8_t)(i + 1 + climbed);
    }
    return 1;
}

void merge_fill_launcher(struct merge *state, const struct merge_level *level)
{
    state->shots = 0;
    state->loaded = dispense(state, level, 0);
    state->next = dispense(state, level, 1);
}

/* The angle whose line passes nearest to the place, to half a degree. */
static fixed angle_toward(struct vec from, struct vec place, fixed widest)
{
    fixed low = -widest;
    fixed high = widest;
    while (high - low > FIXED_HALF) {
        fixed middle = (low + high) / 2;
        if (vec_dot(vec_perpendicular(angle_direction(middle)), vec_sub(place, from)) > 0)
            low = middle;
        else
            high = middle;
    }
    return (low + high) / 2;
}

/* A pointer over the table turns the launcher, and one behind the line slides it. Returns whether
 * the pointer has been used up. */
static bool turn(struct merge *state, const struct merge_level *level, struct input input)
{
    fixed widest = state->tuning.launcher.widest;
    bool points = input.has_pointer && widest && input.pointer.x > level->line;
    if (input.has_pointer)
        state->angle =
            points ? angle_toward(merge_preview(state, level).centre, input.pointer, widest) : 0;
    state->angle = int_clamp(
        state->angle + input_shift(input.dx, state->last_dx, MERGE_TURN_SPEED, MERGE_TURN_STEP),
        -widest, widest);
    state->last_dx = (int8_t)(widest ? input.dx : 0);
    return points;
}

static void swap(struct merge *state, struct input input, struct events *events)
{
    bool is_down = (input.buttons & BUTTON_B) && state->tuning.launcher.swaps;
    if (is_down && !state->was_swap_down && state->next) {
        uint8_t loaded = state->loaded;
        state->loaded = state->next;
        state->next = loaded;
        events_add(events, (struct event){.kind = &swapped, .values = {state->loaded}});
    }
    state->was_swap_down = is_down;
}

static void shoot(struct merge *state, const struct merge_level *level, struct events *events)
{
    const struct merge_tuning *tuning = &state->tuning;
    struct vec place = merge_preview(state, level).centre;
    bool must_hit = merge_has_twin(state, state->loaded);
    events_add(events, (struct event){.kind = &shot, .place = place, .values = {state->loaded}});
    assert(state->count < MERGE_MOST_DISCS);
    merge_add(state, state->loaded, place,
              state->angle ? vec_scale(angle_direction(state->angle), tuning->shot.speed)
                           : (struct vec){tuning->shot.speed, 0});
    struct sphere *sphere = &state->spheres[state->count - 1];
    sphere->flight = merge_flight_ticks(state);
    sphere->must_hit = must_hit;
    sphere->banks = state->angle != 0;
    state->angle = 0;
    state->take_back_tick = state->press_tick - 1;
    state->reload = fixed_to_ticks(tuning->shot.reload);
    state->buffered = 0;
    state->loaded = state->next;
    state->next = dispense(state, level, ++state->shots + 1);
}

static void aim(struct merge *state, const struct merge_level *level, struct input input)
{
    const struct merge_tuning *tuning = &state->tuning;
    fixed most = fixed_per_tick(tuning->launcher.pointer_speed);
    fixed shift = input.has_pointer ? int_clamp(input.pointer.y - state->aim, -most, most)
                                    : input_shift(input.dy, state->last_dy, tuning->launcher.speed,
                                                  tuning->launcher.step);
    state->last_dy = input.dy;
    if (shift) {
        state->aim = merge_preview(state, level).centre.y + shift;
        state->aim = merge_preview(state, level).centre.y;
    }
}

void merge_use_launcher(struct merge *state, const struct merge_level *level, struct input input,
                        struct events *events)
{
    const struct merge_tuning *tuning = &state->tuning;
    if (!turn(state, level, input))
        aim(state, level, input);
    swap(state, input, events);
    if (state->owes_star && state->next != MERGE_STAR) {
        state->next = MERGE_STAR;
        state->owes_star = false;
    }
    state->reload -= state->reload > 0;
    state->buffered -= state->buffered > 0;
    /* A button that is merely still down is no new press, and is not buffered. */
    bool is_down = input.buttons & BUTTON_A;
    if (is_down && (!state->was_down || state->reload == 0)) {
        if (!state->buffered)
            state->press_tick = state->play.tick;
        state->buffered = fixed_to_ticks(tuning->shot.buffer) + 1;
    }
    state->was_down = is_down;
    if (state->buffered && !state->reload && state->loaded && !merge_is_blocked(state, level))
        shoot(state, level, events);
}
