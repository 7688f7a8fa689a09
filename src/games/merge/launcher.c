#include "games/merge/launcher.h"

#include <assert.h>

#include "games/merge/spheres.h"

/* In units: how finely the rail is searched for room to shoot. */
#define RAIL_STRIDE (FIXED_ONE / 16)

static const struct event_kind shot = {"shot", {"tier"}, LOUDNESS_SILENT, 0};

struct circle merge_preview(const struct merge *state, const struct merge_level *level)
{
    fixed radius = merge_radius(int_max(1, state->loaded));
    /* Beside a wall, as beside the edge, a large sphere is held further out. */
    int column = fixed_floor(level->launcher.x);
    while (column > 0 &&
           !level->walls[fixed_floor(level->launcher.y) * level->columns + column - 1])
        column--;
    return (struct circle){
        {fixed_keep_between(level->launcher.x, radius, FIXED(column), FIXED(level->columns)),
         fixed_keep_between(state->aim, radius, level->rail_top, level->rail_bottom)},
        radius};
}

static bool is_in_the_way(const struct merge *state, const struct merge_level *level,
                          struct circle preview)
{
    for (int i = 0; i < state->count; i++)
        if (vec_is_within(state->discs[i].place, preview.centre,
                          state->discs[i].radius + preview.radius))
            return true;
    struct grid grid = merge_grid(level);
    struct capsule body = {preview.centre, {FIXED_ONE, 0}, 0, preview.radius - 1};
    struct tile tile;
    return state->count == MERGE_MOST_DISCS ||
           (level->has_walls && grid_touching(&grid, &body, &tile, 1));
}

bool merge_is_blocked(const struct merge *state, const struct merge_level *level)
{
    return is_in_the_way(state, level, merge_preview(state, level));
}

bool merge_is_walled_in(const struct merge *state, const struct merge_level *level)
{
    struct circle preview = merge_preview(state, level);
    for (fixed y = level->rail_top; y <= level->rail_bottom && is_in_the_way(state, level, preview);
         y += RAIL_STRIDE)
        preview.centre.y =
            fixed_keep_between(y, preview.radius, level->rail_top, level->rail_bottom);
    return is_in_the_way(state, level, preview);
}

struct vec merge_first_contact(const struct merge *state, const struct merge_level *level)
{
    struct grid grid = merge_grid(level);
    struct sweep sweep = {merge_preview(state, level), {FIXED_ONE, 0}, FIXED(level->columns), {0}};
    struct tile tile;
    grid.tiles = level->walls;
    grid_sweep(&grid, &sweep, &tile);
    for (int i = 0; i < state->count; i++)
        sweep_circle(&sweep, (struct circle){state->discs[i].place, state->discs[i].radius});
    return sweep_end(&sweep);
}

/* The sphere for shot number `index`, from 0. */
static uint8_t dispense(struct merge *state, const struct merge_level *level, int32_t index)
{
    if (level->queue.count)
        return index < level->queue.count ? level->queue.tiers[index] : 0;
    const struct merge_tuning *tuning = &state->tuning;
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
            return i + 1;
    }
    return 1;
}

void merge_fill_launcher(struct merge *state, const struct merge_level *level)
{
    state->shots = 0;
    state->loaded = dispense(state, level, 0);
    state->next = dispense(state, level, 1);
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
    aim(state, level, input);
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
    if (!state->buffered || state->reload || !state->loaded || merge_is_blocked(state, level))
        return;

    struct vec place = merge_preview(state, level).centre;
    events_add(events, (struct event){.kind = &shot, .place = place, .values = {state->loaded}});
    assert(state->count < MERGE_MOST_DISCS);
    merge_add(state, state->loaded, place, (struct vec){tuning->shot.speed, 0});
    state->take_back_tick = state->press_tick - 1;
    state->reload = fixed_to_ticks(tuning->shot.reload);
    state->buffered = 0;
    state->loaded = state->next;
    state->next = dispense(state, level, ++state->shots + 1);
}
