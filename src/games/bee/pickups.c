#include "games/bee/pickups.h"

#include "games/bee/ground.h"
#include "games/bee/style.h"

static const struct event_kind pollen_taken = {
    "pollen_taken", {"left"}, LOUDNESS_MINOR, FLOURISH_DEBRIS};
static const struct event_kind key_taken = {"key_taken", {"lock"}, LOUDNESS_MINOR, FLOURISH_BLAST};
static const struct event_kind door_opened = {
    "door_opened", {"lock"}, LOUDNESS_SILENT, FLOURISH_DEBRIS};
static const struct event_kind goal_opened = {
    "goal_opened", {NULL}, LOUDNESS_MINOR, FLOURISH_BLAST};

int bee_count_pickups(uint32_t pickups)
{
    int count = 0;
    for (; pickups; pickups &= pickups - 1)
        count++;
    return count;
}

void bee_take(struct bee *state, const struct bee_level *level, int index, struct events *events)
{
    const struct bee_pickup *pickup = &level->pickups[index];
    state->taken |= 1U << index;
    if (pickup->kind == BEE_POLLEN) {
        int left = bee_count_pickups(level->pollen & ~state->taken);
        events_add(events, (struct event){.kind = &pollen_taken,
                                          .place = pickup->place,
                                          .values = {left},
                                          .caption = left ? NULL : "all pollen!",
                                          .style = BEE_STYLE_POLLEN});
        return;
    }
    struct event event = {.kind = &key_taken,
                          .place = pickup->place,
                          .values = {pickup->lock + 1},
                          .style = bee_key_style(pickup->lock)};
    if (pickup->kind == BEE_KEY)
        events_add(events, event);
    event.kind = &door_opened;
    if (bee_is_unlocked(level, state->taken, pickup->lock))
        bee_announce_tiles(level, BEE_DOOR, pickup->lock, event, events);
    if (bee_is_goal_open(state, level))
        events_add(events, (struct event){.kind = &goal_opened,
                                          .place = level->first_goal,
                                          .style = BEE_STYLE_PETAL});
}

void bee_gather(struct bee *state, const struct bee_level *level, struct events *events)
{
    for (int i = 0; i < level->pickup_count; i++)
        if (!bee_has_taken(state, i) && level->pickups[i].kind != BEE_QUEEN &&
            vec_is_within(level->pickups[i].place, state->place, BEE_PICKUP_REACH))
            bee_take(state, level, i, events);
}
