#include "games/bee/spawners.h"

#include "base/angle.h"
#include "games/bee/ground.h"
#include "games/bee/missiles.h"
#include "games/bee/queen.h"
#include "games/bee/style.h"

#define FLASH_SHARE 4         /* a launcher flashes for the last quarter of its wait */
#define FLASH_MARGIN FIXED(5) /* beyond its range, which the bee may enter meanwhile */
#define NEST_WARNING (FIXED_TENTHS(8) * TICKS_PER_SECOND)
/* Steps of these never come round to the same place, and fill a cycle evenly. */
#define GOLDEN_SHARE FIXED_RATIO(618, 1000)
#define GOLDEN_DEGREES 137
#define QUIRK_STRIDE 37

static const struct event_kind nest_woke = {"nest_woke", {NULL}, LOUDNESS_MINOR, FLOURISH_BLAST};

static fixed period_of(const struct bee *state)
{
    return state->tuning.missile.period * TICKS_PER_SECOND;
}

/* On its clock. */
static fixed wait_of(const struct bee *state, int index)
{
    fixed share = state->tuning.missile.staggered ? index * GOLDEN_SHARE % FIXED_ONE : 0;
    fixed wait = period_of(state) - state->missile_clock - fixed_mul(period_of(state), share);
    return share && wait <= 0 ? wait + period_of(state) : wait;
}

static bool is_in_range(const struct bee *state, struct vec launcher, fixed margin)
{
    fixed range = state->tuning.missile.range;
    return !range || vec_is_within(launcher, state->place, range + margin);
}

/* Nobody could dodge a shot from there. */
static bool is_point_blank(const struct bee *state, struct vec spawner)
{
    return vec_is_within(spawner, state->place, state->tuning.missile.nearest);
}

/* Every spawner falls silent with the queen. */
static bool is_silenced(const struct bee *state, const struct bee_level *level)
{
    return level->has_queen && !bee_is_queen_alive(state, level);
}

bool bee_is_launcher_flashing(const struct bee *state, const struct bee_level *level, int index)
{
    return !is_silenced(state, level) && wait_of(state, index) <= period_of(state) / FLASH_SHARE &&
           is_in_range(state, level->launchers[index], FLASH_MARGIN);
}

bool bee_is_nest_stirring(const struct bee *state, const struct bee_level *level, int index)
{
    return !is_silenced(state, level) && state->nests[index].is_awake &&
           state->nests[index].released < state->tuning.nest.count;
}

static void run_launchers(struct bee *state, const struct bee_level *level, struct events *events)
{
    const struct bee_tuning *tuning = &state->tuning;
    bool may_fire = tuning->missile.staggered || wait_of(state, 0) <= tuning->game.pace;
    for (int i = 0; i < level->launcher_count && may_fire; i++)
        if (wait_of(state, i) <= tuning->game.pace && !bee_is_wrecked(state, i) &&
            is_in_range(state, level->launchers[i], 0) &&
            !is_point_blank(state, level->launchers[i]))
            bee_launch_salvo(state, level->launchers[i],
                             tuning->missile.turn ? tuning->missile.salvo : 1, events);
    state->missile_clock = (state->missile_clock + tuning->game.pace) % period_of(state);
}

/* A queen's nests wait for her last phase. */
static bool is_disturbed(const struct bee *state, const struct bee_level *level, int index)
{
    return level->has_queen
               ? bee_queen_phase(state) == QUEEN_PHASES
               : vec_is_within(level->nests[index], state->place, state->tuning.nest.range);
}

static void run_nest(struct bee *state, const struct bee_level *level, int index,
                     struct events *events)
{
    const struct bee_tuning *tuning = &state->tuning;
    struct nest *nest = &state->nests[index];
    if (!nest->is_awake && is_disturbed(state, level, index)) {
        *nest = (struct nest){.is_awake = true, .wait = NEST_WARNING};
        events_add(events, (struct event){.kind = &nest_woke,
                                          .place = level->nests[index],
                                          .style = BEE_STYLE_NEST});
    }
    if (!bee_is_nest_stirring(state, level, index) ||
        (nest->wait <= tuning->game.pace && is_point_blank(state, level->nests[index])))
        return;
    for (nest->wait -= tuning->game.pace;
         nest->wait <= 0 && bee_is_nest_stirring(state, level, index);
         nest->wait += tuning->nest.gap * TICKS_PER_SECOND) {
        int32_t serial = nest->released++ + index * QUIRK_STRIDE;
        bee_launch(
            state,
            (struct missile){.place = level->nests[index],
                             .heading = angle_direction(FIXED(serial * GOLDEN_DEGREES % 360)),
                             .quirk = (uint8_t)(1 + serial * QUIRK_STRIDE % UINT8_MAX),
                             .bounces = (uint8_t)tuning->nest.bounces},
            events);
    }
}

void bee_run_spawners(struct bee *state, const struct bee_level *level, struct events *events)
{
    if (is_silenced(state, level))
        return;
    run_launchers(state, level, events);
    for (int i = 0; i < level->nest_count; i++)
        run_nest(state, level, i, events);
}
