#include "run/playtest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

/* The states and inputs of the last few ticks. */
struct hindsight {
    size_t state_size;
    int32_t depth;
    char *states;
    struct input
        inputs[2 * PLAYER_MOST_LATE_TICKS]; /* twice over, so that any stretch is in a row */
};

struct sitting {
    const struct game *game;
    const void *level;
    void *state;
    struct mind mind;
    struct hindsight past;
    struct events events;
};

const struct player *playtest_find_player(const struct game *game, const char *name)
{
    for (const struct player *player = game->playtest->players; player->name; player++)
        if (text_equals_nocase(player->name, name))
            return player;
    return NULL;
}

static void *past_state(const struct hindsight *past, uint32_t tick)
{
    return past->states + tick % (uint32_t)(past->depth + 1) * past->state_size;
}

static struct move decide(struct sitting *sitting)
{
    const struct hindsight *past = &sitting->past;
    uint32_t now = ((const struct play *)sitting->state)->tick;
    int32_t late = int_min(past->depth, (int32_t)now);
    struct play *seen = past_state(past, now - (uint32_t)late);
    seen->rng.state = rng_next(&sitting->mind.rng);
    struct glimpse glimpse = {seen, sitting->level,
                              &past->inputs[(now - (uint32_t)late) % PLAYER_MOST_LATE_TICKS], late};
    struct move move = sitting->mind.player->decide(&sitting->mind, &glimpse);
    return move.strokes[0].ticks ? move : move_of(0, 0, 0, STROKE_LEAST_TICKS);
}

static void note_losses(const struct events *events, struct trial *trial)
{
    const struct event *event = events_find(events, &event_life_lost);
    if (event && trial->lives_lost < PLAYTEST_MOST_LOSSES) {
        struct loss *loss = &trial->losses[trial->lives_lost];
        snprintf(loss->cause, sizeof loss->cause, "%s", event->word);
        loss->place = event->place;
    }
    trial->lives_lost += event != NULL;
}

static void play_tick(struct sitting *sitting, struct input input, struct trial *trial)
{
    const struct play *play = sitting->state;
    struct hindsight *past = &sitting->past;
    past->inputs[play->tick % PLAYER_MOST_LATE_TICKS] = input;
    past->inputs[play->tick % PLAYER_MOST_LATE_TICKS + PLAYER_MOST_LATE_TICKS] = input;
    sitting->events.count = 0;
    game_step(sitting->game, sitting->state, sitting->level, input, &sitting->events);
    memcpy(past_state(past, play->tick), sitting->state, past->state_size);
    note_losses(&sitting->events, trial);
    if (sitting->game->playtest->measure)
        sitting->game->playtest->measure(sitting->state, sitting->level, &sitting->events,
                                         trial->readings);
}

/* It steps the attempt's state and records nothing, so the attempt is good only for its result. */
static void play_attempt(struct run *run, const struct player *player, struct trial *trial)
{
    const struct game *game = run->game;
    const struct play *play = run_play(run);
    struct sitting *sitting = memory_zeroed(1, sizeof *sitting);
    sitting->game = game;
    sitting->level = run->level->layout;
    sitting->state = run->attempt.state;
    sitting->mind.player = player;
    sitting->mind.try = trial->tries++;
    sitting->mind.rng.state =
        hash_int(hash_text(run->attempt.segment->seed, player->name), trial->tries);
    sitting->past.state_size = game->state_size;
    sitting->past.depth = player->late_ticks;
    sitting->past.states = memory_zeroed((size_t)player->late_ticks + 1, game->state_size);
    memcpy(past_state(&sitting->past, 0), sitting->state, game->state_size);
    memset(trial->readings, 0, sizeof trial->readings);

    uint32_t most_ticks = game->playtest->most_seconds * TICKS_PER_SECOND;
    while (play->outcome == OUTCOME_PLAYING && play->tick < most_ticks) {
        struct move move = decide(sitting);
        for (const struct stroke *stroke = move.strokes; stroke < move.strokes + MOVE_MOST_STROKES;
             stroke++)
            for (int i = 0; i < stroke->ticks && play->outcome == OUTCOME_PLAYING; i++)
                play_tick(sitting, (struct input){.dx = stroke->dx, stroke->dy, stroke->buttons},
                          trial);
    }
    if (play->outcome == OUTCOME_SENT_BACK && trial->lives_lost < PLAYTEST_MOST_LOSSES)
        trial->losses[trial->lives_lost++] = (struct loss){.cause = "sent back"};
    struct result result = attempt_result(&run->attempt);
    trial->is_passed = result.is_passed;
    trial->has_given_up = play->outcome == OUTCOME_PLAYING;
    trial->ticks = play->tick;
    trial->value = result.value;
    trial->medal = result_medal(&result);
    free(sitting->past.states);
    free(sitting);
}

struct trial playtest_level(struct run *run, const struct player *player, uint64_t seed)
{
    struct trial trial = {0};
    struct segment *segment = NULL;
    while (!trial.is_passed && trial.tries < run->game->playtest->most_tries) {
        if (segment) {
            attempt_close(&run->attempt);
            attempt_open(&run->attempt, run->level, segment);
        } else if (!run_new_game(run, run->index, seed)) {
            break;
        }
        segment = run->attempt.segment;
        play_attempt(run, player, &trial);
    }
    return trial;
}

size_t playtest_course(struct run *run, const struct player *player, uint64_t seed)
{
    size_t cleared = 0;
    for (bool goes_on = run_new_game(run, 0, seed); goes_on; goes_on = run_next_level(run)) {
        struct trial trial = {0};
        play_attempt(run, player, &trial);
        if (!trial.is_passed)
            break;
        cleared++;
    }
    return cleared;
}
