/* How the bee flies, dies and wins. */
#include "games/bee/state.h"

/* Short enough that even a shrunken bee cannot skip over a trap or a beam. */
#define LONGEST_STRIDE FIXED_RATIO(1, 4)
#define LANDING_STRIDE FIXED_RATIO(1, 8)

static const struct event_kind teleported = {"teleported", {NULL}, LOUDNESS_MINOR, FLOURISH_BLAST};
static const struct event_kind shot_destroyed = {
    "shot_destroyed", {NULL}, LOUDNESS_SILENT, FLOURISH_SPARK};

fixed bee_radius(const struct bee *state)
{
    const struct bee_tuning *tuning = &state->tuning;
    return fixed_mul(tuning->bee.radius,
                     bee_has(state, UPGRADE_SHRINK) ? tuning->upgrades.shrink : FIXED_ONE);
}

fixed bee_top_speed(const struct bee *state)
{
    const struct bee_tuning *tuning = &state->tuning;
    fixed speed = fixed_mul(tuning->bee.speed, tuning->game.pace);
    return bee_has(state, UPGRADE_DOUBLE_SPEED) ? fixed_mul(speed, tuning->upgrades.double_speed)
                                                : speed;
}

void bee_start(void *state, const void *level)
{
    struct bee *bee = state;
    bee->play.lives = int_max(bee->play.lives, 1);
    bee->place = ((const struct bee_level *)level)->start;
    bee->velocity = (struct vec){0};
    bee->heading = (struct vec){FIXED_ONE, 0};
    bee->fate = FATE_NONE;
    bee->start_tick = bee->play.tick;
    bee->teleport_clock = 0;
    bee_reset_shots(bee);
}

static bool touches(const struct bee_level *level, struct circle body, enum bee_tile kind)
{
    struct grid grid = bee_grid(level);
    struct vec corner = {body.radius, body.radius};
    struct tile first = bee_tile_of(vec_sub(body.centre, corner));
    struct tile last = bee_tile_of(vec_add(body.centre, corner));
    for (struct tile tile = first; tile.row <= last.row; tile.row++)
        for (tile.column = first.column; tile.column <= last.column; tile.column++)
            if (bee_tile_at(level, tile) == kind &&
                vec_is_within(box_nearest(grid_box(&grid, tile), body.centre), body.centre,
                              body.radius))
                return true;
    return false;
}

struct vec bee_landing(const struct bee *state, const struct bee_level *level)
{
    struct vec jump = state->has_pointer
                          ? vec_sub(box_nearest(level->bounds, state->pointer), state->place)
                          : vec_scale(state->heading, state->tuning.teleport.distance);
    struct vec direction = vec_unit(jump);
    /* With a little to spare, since a wall may kill. */
    struct circle body = {vec_add(state->place, jump), bee_radius(state) + FIXED_ONE / 64};
    for (fixed left = vec_length(jump); left > 0;) {
        bool is_in_bounds =
            vec_is_zero(vec_sub(box_nearest(level->bounds, body.centre), body.centre));
        if (is_in_bounds && !touches(level, body, BEE_WALL))
            return body.centre;
        left -= LANDING_STRIDE;
        body.centre = vec_along(state->place, direction, left);
    }
    return state->place;
}

static void use_teleport(struct bee *state, const struct bee_level *level, struct input input,
                         struct events *events)
{
    const struct bee_tuning *tuning = &state->tuning;
    unsigned buttons = (tuning->upgrades.primary == UPGRADE_TELEPORT ? BUTTON_A : 0) |
                       (tuning->upgrades.secondary == UPGRADE_TELEPORT ? BUTTON_B : 0);
    bool is_press = input.buttons & buttons & ~(unsigned)state->last_buttons;
    state->last_buttons = input.buttons;
    state->teleport_clock = int_max(0, state->teleport_clock - tuning->game.pace);
    if (!is_press || state->teleport_clock > 0)
        return;
    state->place = bee_landing(state, level);
    state->teleport_clock = tuning->teleport.cooldown * TICKS_PER_SECOND;
    events_add(events, (struct event){
                           .kind = &teleported, .place = state->place, .style = BEE_STYLE_LANDING});
}

static void steer(struct bee *state, struct input input)
{
    struct vec wish = {FIXED(input.dx), FIXED(input.dy)};
    fixed speed = bee_top_speed(state);
    state->has_pointer = input.has_pointer;
    state->pointer = input.pointer;
    if (input.has_pointer) {
        fixed reach = state->tuning.bee.pointer_reach;
        wish = vec_sub(input.pointer, state->place);
        fixed distance = int_min(vec_length(wish), reach);
        speed = int_min(fixed_scale(speed, distance, reach), distance * TICKS_PER_SECOND);
    }
    if (!vec_is_zero(wish))
        state->heading = vec_unit(wish);
    state->velocity = vec_with_length(wish, speed);
}

/* Moves until it dies or touches a goal, and says whether it did touch one. */
static bool fly(struct bee *state, const struct bee_level *level)
{
    struct grid grid = bee_grid(level);
    struct vec shift = vec_per_tick(state->velocity);
    int strides = 1 + int_max(int_abs(shift.x), int_abs(shift.y)) / LONGEST_STRIDE;
    shift = (struct vec){shift.x / strides, shift.y / strides};
    struct circle body = {state->place, bee_radius(state)};
    bool is_home = false;
    for (int i = 0; i < strides && state->fate == FATE_NONE && !is_home; i++) {
        struct vec unhindered = vec_add(body.centre, shift);
        state->place = body.centre = grid_slide(&grid, body, shift);
        if (state->tuning.wall.deadly && !vec_is_zero(vec_sub(unhindered, body.centre)))
            state->fate = FATE_WALL;
        else if (touches(level, body, BEE_TRAP))
            state->fate = FATE_TRAP;
        else if (i + 1 < strides && bee_touches_beam(state, level))
            state->fate = FATE_LASER;
        is_home = touches(level, body, BEE_GOAL);
    }
    return is_home;
}

void bee_step(void *state, const void *level, struct input input, struct events *events)
{
    struct bee *bee = state;
    steer(bee, input);
    use_teleport(bee, level, input, events);
    if (input.has_pointer)
        steer(bee, input);
    struct vec from = bee->place;
    bool is_home = fly(bee, level);
    struct vec moved = vec_sub(bee->place, from);
    /* Against a wall, its velocity is what is left of it. */
    if (!vec_is_within(moved, vec_per_tick(bee->velocity), FIXED_ONE / 1024))
        bee->velocity = (struct vec){moved.x * TICKS_PER_SECOND, moved.y * TICKS_PER_SECOND};

    if (bee_move_shots(bee, level, events) && bee->fate == FATE_NONE)
        bee->fate = FATE_MISSILE;
    if (bee->fate == FATE_NONE && bee_touches_beam(bee, level))
        bee->fate = FATE_LASER;
    if (bee->fate != FATE_NONE) {
        bee->play.lives = 1;
        play_lose_life(&bee->play, bee_fate_names[bee->fate], bee->place, events);
    } else if (is_home) {
        play_win(&bee->play, events);
    }
}

void bee_command(void *state, const void *level, enum command command, struct events *events)
{
    struct bee *bee = state;
    struct grid grid = bee_grid(level);
    if (command == COMMAND_REVIVE)
        bee_start(state, level);
    if (command == COMMAND_RETUNE && bee->play.tick == 0)
        bee_reset_shots(bee);
    if (command == COMMAND_RETUNE)
        bee->place = grid_push_out(&grid, (struct circle){bee->place, bee_radius(bee)});
    while (command == COMMAND_DESTROY_ALL && bee->missile_count > 0)
        events_add(events, (struct event){.kind = &shot_destroyed,
                                          .place = bee->missiles[--bee->missile_count],
                                          .style = BEE_STYLE_MISSILE});
}
