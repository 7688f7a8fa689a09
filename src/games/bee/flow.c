#include "games/bee/flow.h"

#include <assert.h>

#include "games/bee/body.h"
#include "games/bee/flight.h"
#include "games/bee/shots.h"
#include "games/bee/style.h"
#include "games/bee/teleport.h"

/* A tick that ends nearer than this to where it was heading has met no wall. */
#define ROUNDING (FIXED_ONE / 1024)

static const struct event_kind shot_destroyed = {
    "shot_destroyed", {NULL}, LOUDNESS_SILENT, FLOURISH_SPARK};

/* In the order of `enum bee_fate`. */
static const char *const fate_names[] = {"none", "wall", "trap", "missile", "laser"};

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

void bee_step(void *state, const void *level, struct input input, struct events *events)
{
    struct bee *bee = state;
    bee_steer(bee, input);
    bee_use_teleport(bee, level, input, events);
    if (input.has_pointer)
        bee_steer(bee, input);
    struct vec from = bee->place;
    bool is_home = bee_fly(bee, level);
    struct vec moved = vec_sub(bee->place, from);
    /* Against a wall, its velocity is what is left of it. */
    if (!vec_is_within(moved, vec_per_tick(bee->velocity), ROUNDING))
        bee->velocity = (struct vec){moved.x * TICKS_PER_SECOND, moved.y * TICKS_PER_SECOND};

    assert(!vec_is_zero(bee->heading) && bee->teleport_clock >= 0);
    if (bee_move_shots(bee, level, events) && bee->fate == FATE_NONE)
        bee->fate = FATE_MISSILE;
    if (bee->fate == FATE_NONE && bee_touches_beam(bee, level))
        bee->fate = FATE_LASER;
    if (bee->fate != FATE_NONE) {
        bee->play.lives = 1;
        play_lose_life(&bee->play, fate_names[bee->fate], bee->place, events);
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
