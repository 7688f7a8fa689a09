#include "games/bee/queen.h"

#include "base/angle.h"
#include "games/bee/body.h"
#include "games/bee/ground.h"
#include "games/bee/missiles.h"
#include "games/bee/pickups.h"
#include "games/bee/style.h"

#define SWAY_DEGREES_A_SECOND 30
#define BOB_SHARE 3 /* of her sway */
#define FLINCH_TICKS 40
#define FLASH_SHARE 4
#define LURE_DISTANCE FIXED(6)

static const struct event_kind queen_hit = {
    "queen_hit", {"health"}, LOUDNESS_MINOR, FLOURISH_BLAST | FLOURISH_DEBRIS};
static const struct event_kind phase_began = {
    "queen_phase", {"phase"}, LOUDNESS_IMPORTANT, FLOURISH_BLAST | FLOURISH_SHAKE};
static const struct event_kind beaten = {
    "queen_beaten", {NULL}, LOUDNESS_IMPORTANT, FLOURISH_BLAST | FLOURISH_DEBRIS | FLOURISH_SHAKE};

bool bee_is_queen_alive(const struct bee *state, const struct bee_level *level)
{
    return level->has_queen && !bee_has_taken(state, level->queen);
}

int bee_queen_phase(const struct bee *state)
{
    return 1 + state->queen.wounds * QUEEN_PHASES / state->tuning.queen.health;
}

bool bee_is_queen_flashing(const struct bee *state)
{
    fixed period = state->tuning.queen.period * TICKS_PER_SECOND;
    return period - state->queen.clock <= period / FLASH_SHARE;
}

/* A figure of eight. */
struct vec bee_queen_place(const struct bee *state, const struct bee_level *level,
                           int32_t ticks_ahead)
{
    fixed degrees =
        (fixed)(bee_enemy_seconds(state, ticks_ahead) * SWAY_DEGREES_A_SECOND % FIXED(360));
    struct vec drift = {angle_sin(degrees), angle_sin(2 * degrees) / BOB_SHARE};
    return vec_along(level->pickups[level->queen].place, drift, state->tuning.queen.sway);
}

struct vec bee_lure_place(const struct bee *state, const struct bee_level *level)
{
    struct vec queen = bee_queen_place(state, level, 0);
    struct vec away = vec_sub(state->place, queen);
    int64_t least = INT64_MAX;
    for (const struct missile *missile = state->missiles;
         missile < state->missiles + state->missile_count; missile++) {
        int64_t distance = vec_length_squared(vec_sub(missile->place, state->place));
        if (distance < least && bee_is_armed(state, missile)) {
            least = distance;
            away = vec_sub(queen, missile->place);
        }
    }
    return vec_add(queen, vec_with_length(away, LURE_DISTANCE));
}

static void wound(struct bee *state, struct vec place, struct events *events)
{
    struct queen *queen = &state->queen;
    int phase = bee_queen_phase(state);
    queen->wounds++;
    queen->flinch_ticks = FLINCH_TICKS;
    struct event event = {.kind = &queen_hit,
                          .place = place,
                          .values = {state->tuning.queen.health - queen->wounds},
                          .style = BEE_STYLE_QUEEN};
    events_add(events, event);
    if (bee_queen_phase(state) == phase)
        return;
    queen->phase_ticks = 0;
    event.values[0] = ++phase;
    event.kind = phase > QUEEN_PHASES ? &beaten : &phase_began;
    event.caption = phase > QUEEN_PHASES    ? "the queen falls!"
                    : phase == QUEEN_PHASES ? "to me, my swarm!"
                                            : "she blazes!";
    events_add(events, event);
}

static void take_hits(struct bee *state, const struct bee_level *level, struct vec place,
                      struct events *events)
{
    int kept = 0;
    for (int i = 0; i < state->missile_count; i++) {
        const struct missile *missile = &state->missiles[i];
        bool hits = !state->queen.flinch_ticks &&
                    vec_is_within(missile->place, place,
                                  QUEEN_RADIUS + bee_missile_radius(state, missile)) &&
                    bee_is_armed(state, missile);
        if (hits)
            wound(state, place, events);
        else
            state->missiles[kept++] = *missile;
    }
    state->missile_count = kept;
    if (bee_queen_phase(state) <= QUEEN_PHASES)
        return;
    bee_destroy_missiles(state, events);
    bee_take(state, level, level->queen, events);
}

bool bee_run_queen(struct bee *state, const struct bee_level *level, struct events *events)
{
    struct queen *queen = &state->queen;
    struct vec place = bee_queen_place(state, level, 0);
    queen->flinch_ticks -= queen->flinch_ticks > 0;
    queen->phase_ticks++;
    queen->clock += state->tuning.game.pace;
    if (queen->clock >= state->tuning.queen.period * TICKS_PER_SECOND) {
        queen->clock = 0;
        bee_launch_salvo(state, place, state->tuning.missile.salvo, events);
    }
    take_hits(state, level, place, events);
    return bee_is_queen_alive(state, level) &&
           vec_is_within(place, state->place, QUEEN_RADIUS + bee_radius(state));
}
