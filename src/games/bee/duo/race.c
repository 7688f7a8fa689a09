#include "games/bee/duo/race.h"

#include "games/bee/duo/state.h"
#include "games/bee/flow.h"
#include "games/bee/recovery.h"
#include "games/bee/tick.h"
#include "games/bee/tour.h"

/* The slipstream ends short of the rival, so it brings a bee close and cannot carry it past. */
#define SLIPSTREAM_REACH FIXED(10)
#define SLIPSTREAM_LEAST_LEAD ((int64_t)2 * BEE_STRAIGHT_COST)
#define GAZE_AHEAD FIXED(5)
#define GAZE_EASING (FIXED_ONE / 16)

static const struct event_kind crashed = {
    "crashed", {"cause"}, LOUDNESS_MINOR, FLOURISH_BLAST | FLOURISH_DEBRIS};

static void outfit(const struct bee_race *race, struct racer *racer)
{
    struct bee_tuning *tuning = &racer->bee.tuning;
    *tuning = race->tuning;
    tuning->upgrades.primary = tuning->upgrades.secondary = UPGRADE_NONE;
    tuning->lives.start = 0;
    fixed boost = racer->dash_ticks ? tuning->race.dash
                  : racer->is_towed ? tuning->race.slipstream
                                    : FIXED_ONE;
    tuning->bee.speed = int_min(fixed_mul(tuning->bee.speed, boost), BEE_MOST_SPEED);
}

static int64_t measure_way(const struct bee *bee, const struct bee_level *level)
{
    return 1 + bee_way_left(level, bee->place, bee->taken, bee_queen_left(bee));
}

void bee_race_start(void *state, const void *level)
{
    struct bee_race *race = state;
    race->play.lives = 1;
    for (struct racer *racer = race->racers; racer < race->racers + SEATS; racer++) {
        outfit(race, racer);
        bee_start(&racer->bee, level);
        racer->gaze = racer->bee.place;
        race->whole_way = racer->way_left = measure_way(&racer->bee, level);
    }
}

static void ease_gaze(struct racer *racer)
{
    struct vec place = racer->bee.place;
    struct vec wanted = vec_add(place, vec_limit(racer->bee.velocity, GAZE_AHEAD));
    struct vec eased = vec_along(racer->gaze, vec_sub(wanted, racer->gaze), GAZE_EASING);
    racer->gaze = vec_add(place, vec_limit(vec_sub(eased, place), GAZE_AHEAD));
}

static void fly(const struct bee_race *race, struct racer *racer, const struct bee_level *level,
                struct input input, struct events *events)
{
    struct bee *bee = &racer->bee;
    uint32_t pollen_left = level->pollen & ~bee->taken;
    bee->play.tick = race->play.tick;
    bee->is_waiting = false;
    enum passage passage = bee_tick_with_recovery(bee, level, input, events);
    racer->dash_ticks -= racer->dash_ticks > 0;
    if (pollen_left & bee->taken)
        racer->dash_ticks = fixed_to_ticks(race->tuning.race.dash_time);
    racer->has_just_crashed = passage == PASSAGE_CRASHED;
    if (racer->has_just_crashed) {
        racer->crashes++;
        racer->dash_ticks = 0;
        events_add(events, (struct event){.kind = &crashed,
                                          .word = bee_fate_name(bee->fate),
                                          .place = bee->place,
                                          .style = STYLE_DANGER});
    }
    racer->is_home = passage == PASSAGE_HOME;
    racer->way_left = racer->is_home ? 0 : measure_way(bee, level);
    ease_gaze(racer);
}

static bool is_towed(const struct racer *racer, const struct racer *rival)
{
    return racer->way_left - rival->way_left >= SLIPSTREAM_LEAST_LEAD &&
           !racer->bee.recovery.daze_ticks &&
           vec_is_within(racer->bee.place, rival->bee.place, SLIPSTREAM_REACH);
}

void bee_race_step(void *state, const void *level, const struct input inputs[SEATS],
                   struct events *events)
{
    struct bee_race *race = state;
    struct racer *racers = race->racers;
    for (int seat = 0; seat < SEATS; seat++) {
        events_credit(events, seat);
        fly(race, &racers[seat], level, inputs[seat], events);
    }
    events_credit(events, SEAT_NEITHER);
    /* Only once both have flown, or the second would know more than the first. */
    for (int seat = 0; seat < SEATS; seat++) {
        racers[seat].is_towed = is_towed(&racers[seat], &racers[seat_rival(seat)]);
        outfit(race, &racers[seat]);
    }
    if (racers[0].is_home || racers[1].is_home || !race_ticks_left(race))
        play_win(&race->play, events);
}

/* Or a key that holds would fly the bee into the same thing again and again. */
bool bee_race_halts(const void *state, int seat)
{
    return ((const struct bee_race *)state)->racers[seat].has_just_crashed;
}

void bee_race_command(void *state, const void *level, enum command command, struct events *events)
{
    struct bee_race *race = state;
    for (int seat = 0; seat < SEATS && command == COMMAND_RETUNE; seat++) {
        outfit(race, &race->racers[seat]);
        bee_command(&race->racers[seat].bee, level, command, events);
    }
}
