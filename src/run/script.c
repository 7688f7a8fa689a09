#include "run/script.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/input_text.h"

/* A script that steps for hours and never asks must not fill the memory with events. */
#define MOST_EVENT_BYTES ((size_t)16 << 20)

struct call {
    struct script *script;
    struct words words;
    struct buffer *out;
};

void script_write_state(const struct attempt *attempt, const char *events, struct buffer *out)
{
    buffer_format(out, "{\"game\":\"%s\",\"level\":%d,\"levels\":%d", attempt->level->game->name,
                  attempt->segment->level_number, attempt->segment->level_count);
    uint64_t hash = attempt_describe(attempt, out);
    buffer_format(out, ",\"hash\":\"%016" PRIx64 "\",\"events\":[%s]}\n", hash, events);
}

static void keep_events(struct script *script, struct events *events)
{
    for (size_t i = 0; i < events->count && script->events.size < MOST_EVENT_BYTES; i++) {
        if (script->events.size)
            buffer_add_text(&script->events, ",");
        report_event(&script->events, &events->items[i]);
    }
    events->count = 0;
}

static void do_input(struct call *call)
{
    struct input *input = &call->script->inputs[call->script->seat];
    input->dx = (int8_t)words_int(&call->words, "DX", -1, 1);
    input->dy = (int8_t)words_int(&call->words, "DY", -1, 1);
    input->buttons = input_text_read_buttons(&call->words);
    if (input->dx || input->dy)
        *input = (struct input){.dx = input->dx, .dy = input->dy, .buttons = input->buttons};
}

static void do_point(struct call *call)
{
    struct input *input = &call->script->inputs[call->script->seat];
    *input = (struct input){.buttons = input->buttons,
                            .has_pointer = true,
                            .pointer = input_text_read_pointer(&call->words)};
}

static void do_seat(struct call *call)
{
    int32_t seat = words_int(&call->words, "N", 1, SEATS);
    if (seat > game_count_seats(call->script->run->game))
        words_fail(&call->words, "there is no second seat without --players 2");
    else
        call->script->seat = seat - 1;
}

static void do_step(struct call *call)
{
    struct run *run = call->script->run;
    int32_t ticks = words_int(&call->words, "N", 0, RECORDING_MOST_TICKS);
    struct events events = {0};
    for (words_end(&call->words); ticks > 0 && !call->words.has_failed; ticks--) {
        if (run_status(run) != RUN_PLAYING)
            break;
        run_step_seats(run, call->script->inputs, &events);
        keep_events(call->script, &events);
    }
}

static void do_state(struct call *call)
{
    struct script *script = call->script;
    if (!words_end(&call->words))
        return;
    script_write_state(&script->run->attempt, buffer_text(&script->events), call->out);
    buffer_free(&script->events);
}

/* It lasts for the levels to come as well, so it joins the overrides. */
static void add_override(struct script *script, const struct field *field, const char *value)
{
    size_t *count = &script->layers->override_count;
    size_t index = script->borrowed_overrides;
    while (index < *count && script->overrides[index].key != field->key)
        index++;
    if (index == *count)
        ++*count;
    free((char *)script->overrides[index].value);
    struct location location = {.file = "set"};
    script->overrides[index] =
        (struct setting){field->key, memory_copy_text(value), location, location};
}

static void retune(struct call *call, const struct field *field, const char *value)
{
    struct diagnostics diag = {0};
    add_override(call->script, field, value);
    if (!run_reload(call->script->run, &diag))
        words_fail(&call->words, "%s", diag_first_error(&diag)->cause);
    diag_free(&diag);
}

static void do_set(struct call *call)
{
    const struct game *game = call->script->run->game;
    void *tuning = memory_zeroed(1, game->tuning_size);
    const struct field *field = words_setting(&call->words, game->tuning, tuning);
    if (words_end(&call->words))
        retune(call, field, field_show(field, tuning).text);
    free(tuning);
}

static void do_new(struct call *call)
{
    struct script *script = call->script;
    if (words_end(&call->words))
        run_new_game(script->run, 0, script->run->seed);
}

static void do_next(struct call *call)
{
    if (words_end(&call->words))
        run_next_level(call->script->run);
}

static void do_move_on(struct call *call)
{
    struct events events = {0};
    if (words_end(&call->words))
        attempt_command(&call->script->run->attempt, COMMAND_MOVE_ON, &events);
    keep_events(call->script, &events);
}

static void do_cheat(struct call *call)
{
    static const char *const keys[] = {"G", "R", "N", "P", "K", "V", NULL};
    enum cheat cheat = (enum cheat)words_choice(&call->words, "KEY", keys);
    struct events events = {0};
    if (words_end(&call->words))
        run_cheat(call->script->run, cheat, &events);
    keep_events(call->script, &events);
}

/* Only a game with a camera that it publishes has a use for the width. */
static void do_view(struct call *call)
{
    const struct game *game = call->script->run->game;
    int32_t columns = words_int(&call->words, "COLUMNS", 20, 1000);
    if (words_end(&call->words) && game->width_key)
        retune(call, field_find(game->tuning, game->width_key), text_format("%d", columns).text);
}

bool script_line(struct script *script, char *line, struct location location, struct buffer *out,
                 struct diagnostics *diag)
{
    static const char *const names[] = {"input", "point", "step",    "state", "set",  "new",
                                        "next",  "cheat", "move_on", "view",  "seat", NULL};
    static void (*const actions[])(struct call *) = {do_input,   do_point, do_step, do_state,
                                                     do_set,     do_new,   do_next, do_cheat,
                                                     do_move_on, do_view,  do_seat};
    struct call call = {script, words_of(line, location, diag), out};
    if (line[strspn(line, " \t")] == '#' || !words_has_more(&call.words))
        return true;
    int index = words_choice(&call.words, "a line", names);
    if (!call.words.has_failed)
        actions[index](&call);
    return words_end(&call.words);
}

void script_open(struct script *script, struct run *run, struct layers *layers)
{
    size_t room = layers->override_count;
    for (const struct field *field = run->game->tuning; field->key; field++)
        room++;
    *script = (struct script){.run = run,
                              .layers = layers,
                              .overrides = memory_zeroed(room, sizeof(struct setting)),
                              .borrowed_overrides = layers->override_count};
    for (size_t i = 0; i < layers->override_count; i++)
        script->overrides[i] = layers->overrides[i];
    layers->overrides = script->overrides;
}

void script_close(struct script *script)
{
    for (size_t i = script->borrowed_overrides; i < script->layers->override_count; i++)
        free((char *)script->overrides[i].value);
    free(script->overrides);
    script->layers->overrides = NULL;
    script->layers->override_count = 0;
    buffer_free(&script->events);
}
