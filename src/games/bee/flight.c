#include "games/bee/flight.h"

#include "games/bee/beams.h"
#include "games/bee/body.h"
#include "games/bee/ground.h"

/* Short enough that even a shrunken bee cannot skip over a trap or a beam. */
#define LONGEST_STRIDE FIXED_RATIO(1, 4)

void bee_steer(struct bee *state, struct input input)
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

bool bee_fly(struct bee *state, const struct bee_level *level)
{
    struct vec shift = vec_per_tick(state->velocity);
    int strides = 1 + int_max(int_abs(shift.x), int_abs(shift.y)) / LONGEST_STRIDE;
    shift = (struct vec){shift.x / strides, shift.y / strides};
    struct circle body = {state->place, bee_radius(state)};
    bool is_home = false;
    for (int i = 0; i < strides && state->fate == FATE_NONE && !is_home; i++) {
        struct vec unhindered = vec_add(body.centre, shift);
        state->place = body.centre = bee_slide(state, level, body, shift);
        if (state->tuning.wall.deadly && !vec_is_zero(vec_sub(unhindered, body.centre)))
            state->fate = FATE_WALL;
        else if (bee_touches(state, level, body, BEE_TRAP))
            state->fate = FATE_TRAP;
        else if (i + 1 < strides && bee_touches_beam(state, level))
            state->fate = FATE_LASER;
        is_home = bee_is_goal_open(state, level) && bee_touches(state, level, body, BEE_GOAL);
    }
    return is_home;
}
