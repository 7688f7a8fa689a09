#include "run/playtest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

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

static void play_out(struct run *run, struct pilot *const *pilots, struct trial *trial)
{
    const struct game *game = run->game;
    const void *level = run->level->layout;
    struct play *play = run->attempt.state;
    struct events *events = memory_zeroed(1, sizeof *events);
    while (play->outcome == OUTCOME_PLAYING &&
           play->tick < game->playtest->most_seconds * TICKS_PER_SECOND) {
        struct input inputs[SEATS] = {0};
        for (int seat = 0; seat < game_count_seats(game); seat++)
            inputs[seat] = pilot_next(pilots[seat], play, level);
        events->count = 0;
        game_step_seats(game, play, level, inputs, events);
        note_losses(events, trial);
        if (game->playtest->measure)
            game->playtest->measure(play, level, events, trial->readings);
    }
    free(events);
}

/* It steps the attempt's state and records nothing, so the attempt is good only for its result. */
static void play_attempt(struct run *run, struct lineup lineup, uint64_t seed, struct trial *trial)
{
    const struct game *game = run->game;
    const struct play *play = run_play(run);
    struct pilot *pilots[SEATS] = {0};
    /* A daily keeps its own seed, but its players must still differ from run to run. */
    seed ^= run->seed ^ run->attempt.segment->seed;
    for (int seat = 0; seat < game_count_seats(game); seat++)
        pilots[seat] = pilot_new(game, lineup.players[seat], seat, seed, trial->tries);
    trial->tries++;
    memset(trial->readings, 0, sizeof trial->readings);
    play_out(run, pilots, trial);
    for (int seat = 0; seat < SEATS; seat++)
        pilot_free(pilots[seat]);

    if (play->outcome == OUTCOME_SENT_BACK && trial->lives_lost < PLAYTEST_MOST_LOSSES)
        trial->losses[trial->lives_lost++] = (struct loss){.cause = "sent back"};
    struct result result = attempt_result(&run->attempt);
    trial->is_passed = result.is_passed;
    trial->is_timed = result.is_timed;
    trial->has_given_up = play->outcome == OUTCOME_PLAYING;
    trial->ticks = play->tick;
    trial->value = result.value;
    trial->medal = result_medal(&result);
    trial->winner = game->match ? game_judge(game, play, run->level->layout).winner : SEAT_NEITHER;
}

struct trial playtest_level(struct run *run, struct lineup lineup, uint64_t seed)
{
    struct trial trial = {0};
    struct segment *segment = NULL;
    while (!trial.is_passed && trial.tries < playtest_most_tries(run->course)) {
        if (segment) {
            attempt_close(&run->attempt);
            attempt_open(&run->attempt, run->level, segment);
        } else if (!run_new_game(run, run->index, seed)) {
            break;
        }
        segment = run->attempt.segment;
        play_attempt(run, lineup, seed, &trial);
    }
    return trial;
}

size_t playtest_course(struct run *run, struct lineup lineup, uint64_t seed)
{
    size_t cleared = 0;
    for (bool goes_on = run_new_game(run, 0, seed); goes_on; goes_on = run_next_level(run)) {
        struct trial trial = {0};
        play_attempt(run, lineup, seed, &trial);
        if (!trial.is_passed)
            break;
        cleared++;
    }
    return cleared;
}
