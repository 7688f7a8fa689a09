#include "games/bee/teleport.h"

#include "games/bee/body.h"
#include "games/bee/ground.h"
#include "games/bee/style.h"

#define LANDING_STRIDE FIXED_RATIO(1, 8)
/* A landing has a little to spare, since a wall may kill. */
#define LANDING_CLEARANCE (FIXED_ONE / 64)

static const struct event_kind teleported = {"teleported", {NULL}, LOUDNESS_MINOR, FLOURISH_BLAST};

bool bee_can_teleport(const struct bee *state)
{
    return bee_has(state, UPGRADE_TELEPORT) && state->teleport_clock == 0;
}

struct vec bee_landing(const struct bee *state, const struct bee_level *level)
{
    struct vec jump = state->has_pointer
                          ? vec_sub(box_nearest(level->bounds, state->pointer), state->place)
                          : vec_scale(state->heading, state->tuning.teleport.distance);
    if (state->tuning.teleport.range)
        jump = vec_limit(jump, state->tuning.teleport.range);
    struct vec direction = vec_unit(jump);
    struct circle body = {vec_add(state->place, jump), bee_radius(state) + LANDING_CLEARANCE};
    for (fixed left = vec_length(jump); left > 0;) {
        bool is_in_bounds =
            vec_is_zero(vec_sub(box_nearest(level->bounds, body.centre), body.centre));
        if (is_in_bounds && !bee_touches(state, level, body, BEE_WALL))
            return body.centre;
        left -= LANDING_STRIDE;
        body.centre = vec_along(state->place, direction, left);
    }
    return state->place;
}

void bee_use_teleport(struct bee *state, const struct bee_level *level, struct input input,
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
