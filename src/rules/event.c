#include "rules/event.h"

const struct event_kind event_life_lost = {
    "life_lost", {"cause"}, LOUDNESS_IMPORTANT, FLOURISH_BLAST | FLOURISH_SHAKE};
const struct event_kind event_level_won = {"level_won", {NULL}, LOUDNESS_IMPORTANT, 0};
const struct event_kind event_game_over = {"game_over", {NULL}, LOUDNESS_IMPORTANT, 0};

const struct event *events_find(const struct events *events, const struct event_kind *kind)
{
    for (size_t i = 0; i < events->count; i++)
        if (events->items[i].kind == kind)
            return &events->items[i];
    return NULL;
}
