#include "rules/game.h"

#include "base/hash.h"

const struct game *game_find(game_list games, const char *name)
{
    for (; *games; games++)
        if (text_equals_nocase((*games)->name, name))
            return *games;
    return NULL;
}

const struct game *game_after(game_list games, const struct game *game, int step)
{
    int count = 0;
    int index = 0;
    for (; games[count]; count++)
        index = games[count] == game ? count : index;
    return games[int_wrap(index + step, count)];
}

struct phrase game_names(game_list games)
{
    struct phrase names = text_format("%s", games[0]->name);
    for (games++; *games; games++)
        names = text_list_with(names.text, (*games)->name, !games[1]);
    return names;
}

bool game_offers_choice(const struct game *game, const struct field *field)
{
    const char *second = game->for_two ? game->for_two->match->choice_keys[1] : NULL;
    return field->is_choice && !(second && text_equals(field->key, second));
}

void game_step_seats(const struct game *game, void *state, const void *level,
                     const struct input *inputs, struct events *events)
{
    struct play *play = state;
    if (play->outcome != OUTCOME_PLAYING)
        return;
    play->tick++;
    if (events)
        events->tick = play->tick;
    if (game->match)
        game->match->step(state, level, inputs, events);
    else
        game->step(state, level, *inputs, events);
}

void game_step(const struct game *game, void *state, const void *level, struct input input,
               struct events *events)
{
    game_step_seats(game, state, level, (const struct input[SEATS]){input}, events);
}

struct verdict game_judge(const struct game *game, const void *state, const void *level)
{
    struct verdict verdict = {.winner = SEAT_NEITHER};
    game->match->judge(state, level, &verdict);
    return verdict;
}

static bool command_applies(const struct play *play, enum command command)
{
    switch (command) {
    case COMMAND_MOVE_ON:
        return play->outcome == OUTCOME_PLAYING && play->may_move_on;
    case COMMAND_DESTROY_ALL:
        return play->outcome == OUTCOME_PLAYING;
    case COMMAND_REVIVE:
        return play->outcome == OUTCOME_LOST;
    case COMMAND_RETUNE:
    case COMMAND_ZERO_SCORE:
        break;
    }
    return true;
}

bool game_command(const struct game *game, void *state, const void *level, enum command command,
                  struct events *events)
{
    struct play *play = state;
    if (!command_applies(play, command))
        return false;
    if (events)
        events->tick = play->tick;
    if (command == COMMAND_ZERO_SCORE)
        play->score = 0;
    if (command == COMMAND_REVIVE) {
        play->outcome = OUTCOME_PLAYING;
        play->lives = COMMAND_REVIVE_LIVES;
    }
    play->is_at_rest = false;
    game->command(state, level, command, events);
    return true;
}

/* Frozen, as each game's own part is. */
static uint64_t hash_state(const struct game *game, const void *state, const void *level)
{
    static const char *const outcomes[] = {[OUTCOME_PLAYING] = "playing",
                                           [OUTCOME_WON] = "won",
                                           [OUTCOME_LOST] = "lost",
                                           [OUTCOME_SENT_BACK] = "playing"};
    const struct play *play = state;
    struct digest digest = {HASH_START};
    digest_int(&digest, (int32_t)play->tick);
    digest_word(&digest, outcomes[play->outcome]);
    digest_int(&digest, play->score);
    digest_int(&digest, play->lives);
    digest_int(&digest, (int32_t)(play->rng.state & INT32_MAX));
    game->hash(state, level, &digest);
    return digest.hash;
}

static void describe_state(const struct game *game, const void *state, const void *level,
                           struct buffer *json)
{
    const struct play *play = state;
    struct report report = {.json = json};
    report_int(&report, "tick", (int32_t)play->tick);
    report_word(&report, "outcome",
                play->outcome == OUTCOME_WON    ? "won"
                : play->outcome == OUTCOME_LOST ? "lost"
                                                : "playing");
    report_int(&report, "score", play->score);
    report_int(&report, "lives", play->lives);
    if (game->match) {
        report_int(&report, "players", SEATS);
        report_int(&report, "winner", game_judge(game, state, level).winner + 1);
    }
    game->describe(state, level, &report);
    report_end_objects(&report);
}

uint64_t game_describe(const struct game *game, const void *state, const void *level,
                       struct buffer *json)
{
    if (json)
        describe_state(game, state, level, json);
    return hash_state(game, state, level);
}
