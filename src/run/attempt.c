#include "run/attempt.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define SNAPSHOT_TICKS (TICKS_PER_SECOND / 2)
#define FAR_SNAPSHOT_TICKS (120 * TICKS_PER_SECOND)
#define CHECKPOINT_TICKS (2 * TICKS_PER_SECOND)

static uint32_t tick_of(const void *state)
{
    return ((const struct play *)state)->tick;
}

uint64_t attempt_describe(const struct attempt *attempt, struct buffer *json)
{
    return game_describe(attempt->level->game, attempt->state, attempt->level->layout, json);
}

static void compare(struct attempt *attempt, struct checkpoint checkpoint, uint32_t tick)
{
    if (attempt->has_diverged || attempt_describe(attempt, NULL) == checkpoint.hash)
        return;
    attempt->has_diverged = true;
    attempt->missed = checkpoint;
    attempt->missed_tick = tick;
}

static bool apply(struct attempt *attempt, const struct entry *entry, struct events *events)
{
    const struct game *game = attempt->level->game;
    const void *level = attempt->level->layout;
    struct diagnostics none = {0};
    switch (entry->kind) {
    case ENTRY_INPUT:
        attempt->inputs[entry->seat] = entry->input;
        break;
    case ENTRY_COMMAND:
        return game_command(game, attempt->state, level, entry->command, events);
    case ENTRY_SET:
        field_store(entry->set.field, entry->set.value, (struct location){.file = ""},
                    game_tuning(game, attempt->state), &none);
        diag_free(&none);
        return game_command(game, attempt->state, level, COMMAND_RETUNE, events);
    case ENTRY_CHECK:
        compare(attempt, entry->check, entry->tick);
        break;
    case ENTRY_SITTER:
        break;
    }
    return true;
}

static void apply_due(struct attempt *attempt, struct events *events)
{
    const struct segment *segment = attempt->segment;
    while (attempt->cursor < segment->count &&
           segment->entries[attempt->cursor].tick <= tick_of(attempt->state))
        apply(attempt, &segment->entries[attempt->cursor++], events);
}

static void restart(struct attempt *attempt)
{
    const struct game *game = attempt->level->game;
    const struct segment *segment = attempt->segment;
    memset(attempt->state, 0, game->state_size);
    *(struct play *)attempt->state = (struct play){
        .score = segment->carry.score, .lives = segment->carry.lives, .rng = {segment->seed}};
    memcpy(game_tuning(game, attempt->state), segment->tuning, game->tuning_size);
    game->start(attempt->state, attempt->level->layout);
    memset(attempt->inputs, 0, sizeof attempt->inputs);
    attempt->cursor = 0;
}

void attempt_open(struct attempt *attempt, const struct level *level, struct segment *segment)
{
    *attempt = (struct attempt){.level = level, .segment = segment};
    attempt->state = memory_zeroed(1, level->game->state_size);
    restart(attempt);
    apply_due(attempt, NULL);
}

void attempt_close(struct attempt *attempt)
{
    for (size_t i = 0; i < ATTEMPT_SNAPSHOTS; i++)
        free(attempt->snapshots[i].state);
    free(attempt->state);
    *attempt = (struct attempt){0};
}

static void take_snapshot(const struct attempt *attempt, struct snapshot *ring, uint32_t interval)
{
    size_t size = attempt->level->game->state_size;
    if (tick_of(attempt->state) % interval != 0)
        return;
    struct snapshot *snapshot = &ring[tick_of(attempt->state) / interval % ATTEMPT_RING];
    free(snapshot->state);
    *snapshot = (struct snapshot){sparse_copy(attempt->state, size), tick_of(attempt->state), true,
                                  .cursor = attempt->cursor};
    memcpy(snapshot->inputs, attempt->inputs, sizeof attempt->inputs);
}

static void play_tick(struct attempt *attempt, struct events *events)
{
    game_step_seats(attempt->level->game, attempt->state, attempt->level->layout, attempt->inputs,
                    events);
    take_snapshot(attempt, attempt->snapshots, SNAPSHOT_TICKS);
    take_snapshot(attempt, attempt->snapshots + ATTEMPT_RING, FAR_SNAPSHOT_TICKS);
}

static void record(struct attempt *attempt, struct entry entry)
{
    entry.tick = tick_of(attempt->state);
    segment_add(attempt->segment, entry);
    attempt->cursor++;
}

static bool apply_and_record(struct attempt *attempt, struct entry entry, struct events *events)
{
    if (!apply(attempt, &entry, events))
        return false;
    record(attempt, entry);
    return true;
}

void attempt_step_seats(struct attempt *attempt, const struct input *inputs, struct events *events)
{
    if (attempt_play(attempt)->outcome != OUTCOME_PLAYING)
        return;
    for (int seat = 0; seat < game_count_seats(attempt->level->game); seat++)
        if (!input_equals(inputs[seat], attempt->inputs[seat]))
            apply_and_record(
                attempt, (struct entry){.kind = ENTRY_INPUT, .seat = seat, .input = inputs[seat]},
                NULL);
    play_tick(attempt, events);
    attempt->segment->ticks = tick_of(attempt->state);
    if (attempt->segment->ticks % CHECKPOINT_TICKS == 0)
        record(attempt,
               (struct entry){.kind = ENTRY_CHECK, .check.hash = attempt_describe(attempt, NULL)});
}

void attempt_seat(struct attempt *attempt, int seat, struct sitter sitter)
{
    const struct sitter *before = &attempt->segment->sitters[seat];
    if (before->is_bot != sitter.is_bot || !text_equals(before->name, sitter.name))
        record(attempt, (struct entry){.kind = ENTRY_SITTER, .seat = seat, .sitter = sitter});
}

bool attempt_command(struct attempt *attempt, enum command command, struct events *events)
{
    return apply_and_record(attempt, (struct entry){.kind = ENTRY_COMMAND, .command = command},
                            events);
}

bool attempt_retune(struct attempt *attempt, const void *tuning)
{
    const struct game *game = attempt->level->game;
    size_t cursor = attempt->cursor;
    for (const struct field *field = game->tuning; field->key; field++) {
        if (field_is_same(field, tuning, game_tuning(game, attempt->state)))
            continue;
        struct entry entry = {.kind = ENTRY_SET,
                              .set = {field, memory_copy_text(field_show(field, tuning).text)}};
        apply(attempt, &entry, NULL);
        record(attempt, entry);
    }
    return attempt->cursor != cursor;
}

void attempt_seal(struct attempt *attempt)
{
    attempt->segment->end.hash = attempt_describe(attempt, NULL);
}

bool attempt_advance(struct attempt *attempt, struct events *events)
{
    const struct segment *segment = attempt->segment;
    if (tick_of(attempt->state) < segment->ticks &&
        attempt_play(attempt)->outcome == OUTCOME_PLAYING) {
        play_tick(attempt, events);
        apply_due(attempt, events);
        return true;
    }
    /* If the level ended sooner than recorded, the first checkpoint never reached is missed. */
    for (size_t i = attempt->cursor; i < segment->count && !attempt->has_diverged; i++)
        if (segment->entries[i].kind == ENTRY_CHECK)
            compare(attempt, segment->entries[i].check, segment->entries[i].tick);
    compare(attempt, segment->end, segment->ticks);
    return false;
}

static const struct snapshot *latest_snapshot(const struct attempt *attempt, uint32_t tick)
{
    const struct snapshot *best = NULL;
    for (size_t i = 0; i < ATTEMPT_SNAPSHOTS; i++) {
        const struct snapshot *snapshot = &attempt->snapshots[i];
        if (snapshot->is_valid && snapshot->tick <= tick && (!best || snapshot->tick > best->tick))
            best = snapshot;
    }
    return best;
}

bool attempt_seek_toward(struct attempt *attempt, uint32_t tick, uint32_t most)
{
    if (tick < tick_of(attempt->state)) {
        const struct snapshot *snapshot = latest_snapshot(attempt, tick);
        if (snapshot) {
            sparse_restore(snapshot->state, attempt->state, attempt->level->game->state_size);
            memcpy(attempt->inputs, snapshot->inputs, sizeof attempt->inputs);
            attempt->cursor = snapshot->cursor;
        } else {
            restart(attempt);
        }
        apply_due(attempt, NULL);
    }
    for (; tick_of(attempt->state) < tick; most--) {
        if (most == 0)
            return false;
        if (!attempt_advance(attempt, NULL))
            break;
    }
    return true;
}

void attempt_seek(struct attempt *attempt, uint32_t tick)
{
    attempt_seek_toward(attempt, tick, UINT32_MAX);
}

void attempt_rewind(struct attempt *attempt, uint32_t tick)
{
    attempt_seek(attempt, tick);
    segment_cut(attempt->segment, attempt->cursor);
    attempt->segment->ticks = tick_of(attempt->state);
    if (attempt->segment->ticks < attempt->segment->rewound_to)
        attempt->segment->rewound_to = attempt->segment->ticks;
    for (size_t i = 0; i < ATTEMPT_SNAPSHOTS; i++) {
        struct snapshot *snapshot = &attempt->snapshots[i];
        snapshot->is_valid = snapshot->is_valid && snapshot->tick <= tick;
    }
}

struct result attempt_result(const struct attempt *attempt)
{
    const struct level *level = attempt->level;
    const struct play *play = attempt_play(attempt);
    bool is_timed = level->ranking == RANKING_LEVEL_TIME;
    struct result result = {.is_timed = is_timed,
                            .is_passed = play->outcome == OUTCOME_WON,
                            .value = is_timed
                                         ? (int32_t)play->tick
                                         : int_max(0, play->score - attempt->segment->carry.score),
                            .most = MEDAL_AUTHOR};
    memcpy(result.marks, level->info.marks, sizeof result.marks);
    if (level->game->sum_up)
        level->game->sum_up(attempt->state, level->layout, &result);
    return result;
}
