#include "games/bee/flow.h"

#include "games/bee/body.h"
#include "games/bee/campaign.h"
#include "games/bee/ground.h"
#include "games/bee/missiles.h"
#include "games/bee/recovery.h"
#include "games/bee/tick.h"

void bee_start(void *state, const void *level)
{
    struct bee *bee = state;
    if (bee->play.lives < 1)
        bee->play.lives = int_max(bee->tuning.lives.start, 1);
    bee->place = ((const struct bee_level *)level)->start;
    bee->velocity = (struct vec){0};
    bee->heading = (struct vec){FIXED_ONE, 0};
    bee->fate = FATE_NONE;
    bee->start_tick = bee->play.tick;
    bee->teleport_clock = 0;
    bee->taken = 0;
    bee->broken = 0;
    bee->queen = (struct queen){0};
    bee->is_waiting = true;
    bee_reset_recovery(bee);
    bee_reset_spawners(bee);
}

static void step_lone_flight(struct bee *bee, const struct bee_level *level, struct input input,
                             struct events *events)
{
    bool is_home = bee_tick(bee, level, input, events);
    bee->is_waiting = false;
    if (bee->fate != FATE_NONE) {
        bee->play.lives = 1;
        play_lose_life(&bee->play, bee_fate_name(bee->fate), bee->place, events);
    } else if (is_home) {
        play_win(&bee->play, events);
    }
}

void bee_step(void *state, const void *level, struct input input, struct events *events)
{
    (bee_has_lives(state) ? bee_step_campaign : step_lone_flight)(state, level, input, events);
}

void bee_command(void *state, const void *level, enum command command, struct events *events)
{
    struct bee *bee = state;
    if (command == COMMAND_REVIVE)
        bee_start(state, level);
    if (command == COMMAND_RETUNE && bee->play.tick == 0)
        bee_reset_shots(bee);
    if (command == COMMAND_RETUNE)
        bee->place = bee_push_out(bee, level, (struct circle){bee->place, bee_radius(bee)});
    if (command == COMMAND_DESTROY_ALL)
        bee_destroy_missiles(bee, events);
}
