#include "games/merge/streak.h"

#define FLIGHT_TICKS 150
/* Long enough to glance off one sphere into a twin, and too short to be pushed there by the next
 * shot, which would make a held button a way to win. */
#define LANDING_TICKS 15

static const struct event_kind missed = {"miss", {NULL}, LOUDNESS_MINOR, 0};
static const struct event_kind star_earned = {
    "star_earned", {NULL}, LOUDNESS_IMPORTANT, FLOURISH_BLAST};

int32_t merge_streak_factor(const struct merge *state)
{
    return int_clamp(state->streak, 1, state->tuning.streak.most);
}

static bool counts_hits(const struct merge_tuning *tuning)
{
    return tuning->streak.most > 1 || tuning->streak.star || tuning->line.miss;
}

int16_t merge_flight_ticks(const struct merge *state)
{
    return counts_hits(&state->tuning) ? FLIGHT_TICKS : 0;
}

void merge_land(struct sphere *sphere)
{
    sphere->flight = (int16_t)int_min(sphere->flight, LANDING_TICKS);
}

int32_t merge_star_price(const struct merge *state, const struct merge_level *level)
{
    return level->queue.count ? 0 : state->tuning.streak.star;
}

void merge_count_hit(struct merge *state, const struct merge_level *level, struct vec place,
                     struct events *events)
{
    int32_t price = merge_star_price(state, level);
    state->streak++;
    state->tally.best_streak = int_max(state->tally.best_streak, state->streak);
    state->creep = int_max(0, state->creep - state->tuning.line.hit);
    if (!price || state->streak % price)
        return;
    state->owes_star = true;
    events_add(events, (struct event){.kind = &star_earned,
                                      .place = place,
                                      .caption = "a star!",
                                      .style = STYLE_GOLD});
}

void merge_excuse_landed(struct merge *state)
{
    for (int i = 0; i < state->count; i++)
        if (state->spheres[i].flight <= LANDING_TICKS)
            state->spheres[i].must_hit = false;
}

void merge_judge_shots(struct merge *state, const struct merge_level *level, struct events *events)
{
    for (int i = 0; i < state->count; i++) {
        struct sphere *sphere = &state->spheres[i];
        if (!sphere->flight)
            continue;
        sphere->flight = (int16_t)(state->is_asleep ? 0 : sphere->flight - 1);
        if (sphere->flight || !sphere->must_hit)
            continue;
        state->streak = 0;
        state->tally.misses++;
        state->creep =
            int_min(state->creep + state->tuning.line.miss, FIXED(level->columns) - level->line);
        events_add(events, (struct event){.kind = &missed,
                                          .place = state->discs[i].place,
                                          .caption = state->tuning.line.miss ? "miss" : NULL,
                                          .style = STYLE_DANGER});
    }
}
