#include "run/follower.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

struct follower follower_start(const struct attempt *attempt)
{
    struct follower follower = {0};
    memcpy(follower.inputs, attempt->inputs, sizeof follower.inputs);
    return follower;
}

static bool take_seat(struct follower *follower, struct attempt *attempt, const struct entry *entry)
{
    if (entry->seat >= game_count_seats(attempt->level->game))
        return false;
    if (entry->kind == ENTRY_INPUT)
        follower->inputs[entry->seat] = entry->input;
    else
        attempt_seat(attempt, entry->seat, entry->sitter);
    return true;
}

static bool take_setting(struct attempt *attempt, const char *key, const char *value)
{
    const struct game *game = attempt->level->game;
    struct diagnostics unwanted = {0};
    struct location nowhere = {.file = ""};
    void *tuning = memory_copy(game_tuning(game, attempt->state), game->tuning_size);
    bool is_taken = field_apply(game->tuning, tuning,
                                &(struct setting){key, value, nowhere, nowhere}, &unwanted) != NULL;
    if (is_taken)
        attempt_retune(attempt, tuning);
    free(tuning);
    diag_free(&unwanted);
    return is_taken;
}

bool follower_take(struct follower *follower, struct attempt *attempt,
                   const struct message *message, struct events *events)
{
    /* Nobody cheats or retunes in a match. */
    bool is_alone = !attempt->level->game->match;
    switch (message->kind) {
    case MESSAGE_SEAT:
        return take_seat(follower, attempt, &message->entry);
    case MESSAGE_COMMAND:
        return is_alone && attempt_command(attempt, message->entry.command, events);
    case MESSAGE_SET:
        return is_alone && take_setting(attempt, message->set.key.text, message->set.value.text);
    case MESSAGE_CHECK:
        return message->entry.check.hash == attempt_describe(attempt, NULL);
    case MESSAGE_STEP:
        follower->owed = (uint32_t)message->count;
        return follower->owed <= RECORDING_MOST_TICKS - attempt_play(attempt)->tick;
    default:
        return false;
    }
}

bool follower_step(struct follower *follower, struct attempt *attempt, struct events *events)
{
    if (attempt_play(attempt)->outcome != OUTCOME_PLAYING)
        return false;
    follower->owed--;
    attempt_step_seats(attempt, follower->inputs, events);
    return true;
}
