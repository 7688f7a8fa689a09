#include "ui/play/hint.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/slice.h"

#define SEARCH_SECONDS_DIVISOR 5
#define FURTHEST_TICKS (5 * TICKS_PER_SECOND)

void hint_ask(struct hint *hint, const struct attempt *attempt)
{
    if (hint->is_thinking)
        return;
    hint_drop(hint);
    search_open(&hint->search, attempt);
    hint->search.plays_on = hint->is_thinking = true;
}

/* What it presses before button A is part of the hint. NULL if it never presses that. */
static void *play_to_press(struct search *search)
{
    void *state = memory_copy(search->root, search->game->state_size);
    for (int tick = 0; tick < FURTHEST_TICKS; tick++) {
        struct input input = search_next_input(search);
        if (input.buttons & BUTTON_A)
            return state;
        game_step(search->game, state, search->level, input, NULL);
    }
    free(state);
    return NULL;
}

bool hint_think(struct hint *hint)
{
    struct search *search = &hint->search;
    if (!hint->is_thinking)
        return true;
    uint64_t budget = search->game->search_pace / SEARCH_SECONDS_DIVISOR;
    for (struct slice slice = slice_begin(); search->steps < budget && !search_has_won(search);) {
        if (!slice_has_time(slice))
            return true;
        search_work(search, SLICE_TICKS);
    }
    void *state = play_to_press(search);
    hint_drop(hint);
    hint->state = state;
    return state != NULL;
}

void hint_drop(struct hint *hint)
{
    search_close(&hint->search);
    free(hint->state);
    *hint = (struct hint){0};
}
