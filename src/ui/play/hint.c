#include "ui/play/hint.h"

#include <stdlib.h>

#include "base/memory.h"
#include "run/search.h"

#define SEARCH_SECONDS_DIVISOR 5
#define FURTHEST_TICKS (5 * TICKS_PER_SECOND)

void *hint_find(const struct attempt *attempt)
{
    const struct game *game = attempt->level->game;
    struct search search;
    search_open(&search, attempt);
    search.plays_on = true;
    search_work(&search, game->search_pace / SEARCH_SECONDS_DIVISOR);
    void *state = memory_copy(attempt->state, game->state_size);
    struct input input = {0};
    for (int tick = 0; tick < FURTHEST_TICKS && !input.buttons; tick++) {
        input = search_next_input(&search);
        if (!input.buttons)
            game_step(game, state, attempt->level->layout, input, NULL);
    }
    search_close(&search);
    if (input.buttons)
        return state;
    free(state);
    return NULL;
}
