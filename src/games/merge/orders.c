#include "games/merge/orders.h"

#include <assert.h>

#include "games/merge/streak.h"
#include "games/merge/style.h"

/* Further orders add nothing to the climb, which would overflow. */
#define MOST_CLIMBING_ORDERS 1000

static const struct event_kind order_filled = {
    "order_filled", {"tier"}, LOUDNESS_IMPORTANT, FLOURISH_BLAST};

void merge_open_order(struct merge *state, const struct merge_level *level)
{
    const struct merge_tuning *tuning = &state->tuning;
    if (state->filled < level->orders.count) {
        state->order = level->orders.tiers[state->filled];
        return;
    }
    int32_t climbed =
        fixed_floor(tuning->orders.climb * int_min(state->filled, MOST_CLIMBING_ORDERS));
    int32_t ceiling = int_max(tuning->orders.max, state->filled ? 0 : tuning->orders.first_max);
    int32_t high = int_min(tuning->orders.first_max + climbed, ceiling);
    assert(high > 1 && high <= MERGE_TIERS);
    state->order = (uint8_t)rng_between(&state->play.rng,
                                        int_min(tuning->orders.first_min + climbed, high), high);
}

void merge_fill_order(struct merge *state, const struct merge_level *level, struct vec place,
                      struct events *events)
{
    play_add_score(&state->play,
                   state->order * state->tuning.orders.points * merge_streak_factor(state));
    state->creep = int_max(0, state->creep - state->tuning.line.order);
    merge_excuse_landed(state);
    events_add(events, (struct event){.kind = &order_filled,
                                      .place = place,
                                      .values = {state->order},
                                      .caption = "order filled",
                                      .style = merge_tier_style(state->order)});
    state->filled++;
    merge_open_order(state, level);
}
