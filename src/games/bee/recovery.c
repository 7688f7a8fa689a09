#include "games/bee/recovery.h"

#include <string.h>

#include "games/bee/tick.h"

/* For the rest of its daze the bee is seen where it will set off, so that a way can be chosen. */
#define FALLEN_SHARE 3

void bee_reset_recovery(struct bee *bee)
{
    bee->recovery = (struct recovery){.crumb_count = 1, .crumbs = {bee->place}};
}

static void drop_crumb(struct bee *bee)
{
    struct recovery *recovery = &bee->recovery;
    if (vec_is_within(bee->place, recovery->crumbs[recovery->crumb_count - 1], FIXED_ONE))
        return;
    int kept = int_min(recovery->crumb_count, bee->tuning.crash.setback);
    memmove(recovery->crumbs, recovery->crumbs + recovery->crumb_count - kept,
            (size_t)kept * sizeof *recovery->crumbs);
    recovery->crumbs[kept] = bee->place;
    recovery->crumb_count = kept + 1;
}

/* Spawners start afresh, or a laser could have shut the way for good, and a weak wall be left with
 * nothing to break it. */
static void put_back(struct bee *bee)
{
    bee->place = bee->recovery.crumbs[0];
    bee->recovery.crumb_count = 1;
    bee->fate = FATE_NONE;
    bee_reset_spawners(bee);
}

static void lie_dazed(struct bee *bee)
{
    int32_t whole = fixed_to_ticks(bee->tuning.crash.daze);
    if (--bee->recovery.daze_ticks <= whole - whole / FALLEN_SHARE && bee->fate != FATE_NONE)
        put_back(bee);
}

/* Not from thorns or walls, which would make a crash a short cut. */
static bool is_spared(const struct bee *bee)
{
    return bee->recovery.shield_ticks > 0 && bee->fate != FATE_TRAP && bee->fate != FATE_WALL;
}

enum passage bee_tick_with_recovery(struct bee *bee, const struct bee_level *level,
                                    struct input input, struct events *events)
{
    struct recovery *recovery = &bee->recovery;
    if (recovery->daze_ticks > 0) {
        lie_dazed(bee);
        return PASSAGE_GOES_ON;
    }
    bool is_home = bee_tick(bee, level, input, events);
    if (is_spared(bee))
        bee->fate = FATE_NONE;
    recovery->shield_ticks -= recovery->shield_ticks > 0;
    if (bee->fate == FATE_NONE) {
        drop_crumb(bee);
        return is_home ? PASSAGE_HOME : PASSAGE_GOES_ON;
    }
    bee->velocity = (struct vec){0};
    recovery->daze_ticks = fixed_to_ticks(bee->tuning.crash.daze);
    recovery->shield_ticks = fixed_to_ticks(bee->tuning.crash.shield);
    return PASSAGE_CRASHED;
}
