#include "games/bee/tick.h"

#include <assert.h>
#include <string.h>

#include "games/bee/beams.h"
#include "games/bee/flight.h"
#include "games/bee/ground.h"
#include "games/bee/lasers.h"
#include "games/bee/missiles.h"
#include "games/bee/pickups.h"
#include "games/bee/queen.h"
#include "games/bee/spawners.h"
#include "games/bee/teleport.h"

/* A tick that ends nearer than this to where it was heading has met no wall. */
#define ROUNDING (FIXED_ONE / 1024)

const char *bee_fate_name(enum bee_fate fate)
{
    static const char *const names[] = {"none", "wall", "trap", "missile", "laser", "queen"};
    return names[fate];
}

void bee_reset_shots(struct bee *bee)
{
    bee->missile_count = 0;
    bee->missile_clock = 0;
    bee_reset_lasers(bee);
}

void bee_reset_spawners(struct bee *bee)
{
    bee->wreck_count = 0;
    memset(bee->wrecks, 0, sizeof bee->wrecks);
    memset(bee->nests, 0, sizeof bee->nests);
    bee_reset_shots(bee);
}

bool bee_tick(struct bee *bee, const struct bee_level *level, struct input input,
              struct events *events)
{
    bee_steer(bee, input);
    bee_use_teleport(bee, level, input, events);
    if (input.has_pointer)
        bee_steer(bee, input);
    bee->velocity = vec_add(bee->velocity, bee_wind_at(bee, level, bee->place));
    struct vec from = bee->place;
    bool is_home = bee_fly(bee, level);
    struct vec moved = vec_sub(bee->place, from);
    /* Against a wall, its velocity is what is left of it. */
    if (!vec_is_within(moved, vec_per_tick(bee->velocity), ROUNDING))
        bee->velocity = vec_per_second(moved);

    assert(!vec_is_zero(bee->heading) && bee->teleport_clock >= 0);
    bee_gather(bee, level, events);
    if (bee_move_missiles(bee, level, events) && bee->fate == FATE_NONE)
        bee->fate = FATE_MISSILE;
    bee_run_spawners(bee, level, events);
    bee_move_bolts(bee, level, events);
    if (bee_is_queen_alive(bee, level) && bee_run_queen(bee, level, events) &&
        bee->fate == FATE_NONE)
        bee->fate = FATE_QUEEN;
    if (bee->fate == FATE_NONE && bee_touches_beam(bee, level))
        bee->fate = FATE_LASER;
    return is_home;
}
