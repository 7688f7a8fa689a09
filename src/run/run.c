#include "run/run.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* An endless demo or a long evening must not grow without bound. */
#define MOST_SEGMENTS 1000

static uint64_t salt_of(const struct course *course, const struct source *level)
{
    return course_level_salt(course, course_level_id(level));
}

uint64_t run_seed_of(const struct course *course, const struct segment *segment)
{
    return segment->seed ^ salt_of(course, segment->files);
}

size_t run_find_restart(const struct run *run)
{
    const struct source *levels = run->course->levels;
    struct phrase world = level_find_world(levels[run->index]);
    size_t index = run->course->purpose ? 0 : run->index;
    while (index > 0 && text_equals(level_find_world(levels[index - 1]).text, world.text))
        index--;
    return index;
}

void run_unrank(struct run *run, enum rank why)
{
    if (run->rank == RANK_RANKED || why == RANK_CHEATS)
        run->rank = why;
}

const struct recording *run_recording(struct run *run)
{
    attempt_seal(&run->attempt);
    run->attempt.segment->rank = run->rank;
    run->attempt.segment->game_id = run->game_id;
    return &run->recording;
}

static void replace_level(struct run *run, struct level *level)
{
    level_free(run->level);
    run->level = level;
    run->attempt.level = level;
}

static void begin_attempt(struct run *run, struct level *level, size_t index, struct carry carry)
{
    run->follows_loss = run->attempt.state && run_play(run)->outcome == OUTCOME_LOST;
    if (run->attempt.state)
        run_recording(run);
    attempt_close(&run->attempt);
    replace_level(run, level);
    if (run->recording.count >= MOST_SEGMENTS) {
        recording_drop_first(&run->recording);
        run->first_segment -= run->first_segment > 0;
    }
    struct segment *segment = recording_add(&run->recording, level->files, level->tuning);
    segment->seed = run->seed ^ salt_of(run->course, level->files);
    segment->carry = carry;
    segment->level_number = (int32_t)index + 1;
    segment->level_count = (int32_t)run->course->count;
    segment->difficulty = layers_difficulty(run->layers, run->course);
    attempt_open(&run->attempt, level, segment);
    run->index = index;
    run->jumps++;
    run->is_paused = run->is_at_end = false;
    if (!level->is_stock)
        run_unrank(run, RANK_TUNING);
}

/* In mid-run, where warnings would only be in the way. */
static struct level *load_quietly(struct run *run, size_t index, uint64_t seed)
{
    struct diagnostics diag = {0};
    struct level *level = level_load_dealt(run->course, index, seed, run->layers, &diag);
    if (diag.errors)
        diag_add(&run->faults, diag_first_error(&diag));
    diag_free(&diag);
    return level;
}

static void begin_game(struct run *run, struct level *level, size_t index, uint64_t seed)
{
    run->seed = course_seed(run->course, seed);
    begin_attempt(run, level, index, (struct carry){0});
    run->first_segment = run->recording.count - 1;
    run->rank = run->is_cheating ? RANK_CHEATS : level->is_stock ? RANK_RANKED : RANK_TUNING;
}

bool run_open(struct run *run, const struct course *course, const struct layers *layers,
              size_t index, uint64_t seed, struct diagnostics *diag)
{
    *run = (struct run){.game = course->game,
                        .course = course,
                        .layers = layers,
                        .recording = {.game = course->game, .course = course}};
    struct level *level = level_load_dealt(course, index, seed, layers, diag);
    if (level)
        begin_game(run, level, index, seed);
    return level != NULL;
}

/* Where the segment's level stands in the course now. If it is gone, its number has to do. */
static size_t find_again(const struct course *course, const struct segment *segment)
{
    size_t index = course_find_level(course, course_level_id(segment->files));
    return index < course->count
               ? index
               : (size_t)int_min(segment->level_number, (int32_t)course->count) - 1;
}

bool run_resume(struct run *run, const struct course *course, const struct layers *layers,
                struct recording *recording, struct diagnostics *diag)
{
    struct segment *segment = recording_last(recording);
    *run = (struct run){.game = course->game,
                        .course = course,
                        .layers = layers,
                        .game_id = segment->game_id,
                        .seed = run_seed_of(course, segment),
                        .index = find_again(course, segment),
                        .level = level_load_recorded(course, segment->files, layers, diag),
                        .recording = *recording,
                        .rank = segment->rank,
                        .is_paused = true};
    *recording = (struct recording){0};
    run->recording.course = course;
    if (!run->level) {
        run_close(run);
        return false;
    }
    attempt_open(&run->attempt, run->level, segment);
    return true;
}

enum run_catch_up run_catch_up(struct run *run, uint32_t ticks, struct diagnostics *diag)
{
    if (!attempt_seek_toward(&run->attempt, UINT32_MAX, ticks) && !run->attempt.has_diverged)
        return CATCH_UP_UNDER_WAY;
    if (!run->attempt.has_diverged)
        return CATCH_UP_DONE;
    diag_error(diag, (struct location){.file = run->attempt.segment->files->name},
               "the saved run does not play out as it was recorded");
    return CATCH_UP_FAILED;
}

void run_close(struct run *run)
{
    attempt_close(&run->attempt);
    level_free(run->level);
    recording_free(&run->recording);
    diag_free(&run->faults);
    *run = (struct run){0};
}

enum run_status run_status(const struct run *run)
{
    switch (run_play(run)->outcome) {
    case OUTCOME_WON:
        return run->index + 1 < run->course->count && !run->is_at_end ? RUN_LEVEL_WON : RUN_VICTORY;
    case OUTCOME_LOST:
        return RUN_GAME_OVER;
    case OUTCOME_PLAYING:
    case OUTCOME_SENT_BACK:
        break;
    }
    return run->is_paused ? RUN_PAUSED : RUN_PLAYING;
}

bool run_was_played(const struct run *run)
{
    return run->attempt.segment->is_played || run_play(run)->score > 0 ||
           run->recording.count > run->first_segment + 1;
}

size_t run_count_send_backs(const struct run *run)
{
    struct segment *const *segments = run->recording.segments;
    size_t count = 0;
    for (size_t i = run->first_segment + 1; i < run->recording.count; i++)
        count += find_again(run->course, segments[i]) <= find_again(run->course, segments[i - 1]);
    return count;
}

bool run_is_finished(const struct run *run)
{
    return run_status(run) >=
           (run_ranking(run) == RANKING_CAMPAIGN ? RUN_GAME_OVER : RUN_LEVEL_WON);
}

static bool go_to_level(struct run *run, size_t index)
{
    struct level *level = load_quietly(run, index, run->seed);
    if (level && run_ranking(run) != RANKING_CAMPAIGN)
        begin_game(run, level, index, run->seed);
    else if (level)
        begin_attempt(run, level, index,
                      (struct carry){run_play(run)->score, run_play(run)->lives});
    return level != NULL;
}

void run_step_seats(struct run *run, const struct input *inputs, struct events *events)
{
    if (run_status(run) == RUN_PLAYING)
        attempt_step_seats(&run->attempt, inputs, events);
    if (run_play(run)->outcome == OUTCOME_SENT_BACK &&
        !go_to_level(run, run->index - (run->index > 0)))
        go_to_level(run, run->index);
}

void run_step(struct run *run, struct input input, struct events *events)
{
    run_step_seats(run, (const struct input[SEATS]){input}, events);
}

bool run_new_game(struct run *run, size_t index, uint64_t seed)
{
    struct level *level = load_quietly(run, index, seed);
    if (level)
        begin_game(run, level, index, seed);
    return level != NULL;
}

bool run_next_level(struct run *run)
{
    bool is_earned = run_play(run)->outcome == OUTCOME_WON || run_ranking(run) != RANKING_CAMPAIGN;
    size_t index = run->index + 1;
    while (index < run->course->count && !go_to_level(run, index))
        index++;
    run->is_at_end = index >= run->course->count;
    if (run->is_at_end)
        return false;
    if (!is_earned)
        run_unrank(run, RANK_CHEATS);
    return true;
}

static void toggle_cheats(struct run *run, struct events *events)
{
    run->is_cheating = !run->is_cheating;
    run->shows_shapes = false;
    run_unrank(run, RANK_CHEATS);
    attempt_command(&run->attempt, COMMAND_ZERO_SCORE, events);
    if (run->is_cheating && attempt_command(&run->attempt, COMMAND_REVIVE, events))
        run->is_paused = false;
}

bool run_cheat(struct run *run, enum cheat cheat, struct events *events)
{
    if (run->game->match || (cheat != CHEAT_TOGGLE && !run->is_cheating))
        return false;
    switch (cheat) {
    case CHEAT_TOGGLE:
        toggle_cheats(run, events);
        break;
    case CHEAT_RESTART:
        return go_to_level(run, run->index);
    case CHEAT_NEXT:
        return go_to_level(run, run->index + 1);
    case CHEAT_PREVIOUS:
        return run->index > 0 && go_to_level(run, run->index - 1);
    case CHEAT_DESTROY:
        return attempt_command(&run->attempt, COMMAND_DESTROY_ALL, events);
    case CHEAT_SHAPES:
        run->shows_shapes = !run->shows_shapes;
        break;
    }
    return true;
}

bool run_rewind(struct run *run, uint32_t ticks)
{
    uint32_t now = run_play(run)->tick;
    if (now == 0)
        return false;
    /* Tuning belongs to the files and not to the past, so what is in force stays in force. */
    const struct game *game = run->game;
    void *tuning = memory_copy(game_tuning(game, run->attempt.state), game->tuning_size);
    attempt_rewind(&run->attempt, now > ticks ? now - ticks : 0);
    attempt_retune(&run->attempt, tuning);
    free(tuning);
    run->jumps++;
    run_unrank(run, RANK_REWIND);
    return true;
}

bool run_can_reopen(const struct run *run)
{
    const struct recording *recording = &run->recording;
    if (run_ranking(run) != RANKING_LEVEL_TIME || run_play(run)->tick > 0 || recording->count < 2)
        return false;
    const struct segment *before = recording->segments[recording->count - 2];
    return run->follows_loss && before->files == run->attempt.segment->files && before->ticks > 0;
}

bool run_reopen(struct run *run)
{
    if (!run_can_reopen(run))
        return false;
    attempt_close(&run->attempt);
    recording_drop_last(&run->recording);
    struct segment *segment = recording_last(&run->recording);
    attempt_open(&run->attempt, run->level, segment);
    attempt_seek(&run->attempt, segment->ticks);
    run->first_segment = run->recording.count - 1;
    run->game_id = segment->game_id;
    run->follows_loss = false;
    run->jumps++;
    run_unrank(run, segment->rank);
    return true;
}

bool run_reload(struct run *run, struct diagnostics *diag)
{
    size_t index = find_again(run->course, run->attempt.segment);
    struct level *level = level_load_dealt(run->course, index, run->seed, run->layers, diag);
    if (!level)
        return false;
    run->index = index;
    if (memcmp(level->layout, run->level->layout, level->game->level_size) != 0) {
        begin_game(run, level, run->index, run->seed);
        return true;
    }
    replace_level(run, level);
    run->attempt.segment->level_number = (int32_t)index + 1;
    run->attempt.segment->level_count = (int32_t)run->course->count;
    if (attempt_retune(&run->attempt, level->tuning))
        run_unrank(run, RANK_TUNING);
    return true;
}

void run_fit_view(struct run *run, int columns)
{
    const struct game *game = run->game;
    const struct field *field = game->width_key ? field_find(game->tuning, game->width_key) : NULL;
    void *now = game_tuning(game, run->attempt.state);
    if (!field || run->rank == RANK_RANKED ||
        field_get(field, now) == int_clamp(columns, field->low, field->high))
        return;
    void *tuning = memory_copy(now, game->tuning_size);
    field_set(field, tuning, int_clamp(columns, field->low, field->high));
    attempt_retune(&run->attempt, tuning);
    free(tuning);
}

void run_repaint(struct run *run)
{
    struct diagnostics reported = {0};
    struct level *level =
        level_load_recorded(run->course, run->level->files, run->layers, &reported);
    if (level)
        replace_level(run, level);
    diag_free(&reported);
}

struct scene run_scene(const struct attempt *attempt)
{
    const struct segment *segment = attempt->segment;
    const struct sitter *sitters = segment->sitters;
    return (struct scene){.info = &attempt->level->info,
                          .course = attempt->level->course_title.text,
                          .level_number = segment->level_number,
                          .level_count = attempt->level->is_endless ? 0 : segment->level_count,
                          .seat = SEAT_NEITHER,
                          .names = {*sitters[0].name ? sitters[0].name : "Player 1",
                                    *sitters[1].name ? sitters[1].name : "Player 2"}};
}
