#include "run/wire.h"

#include <inttypes.h>
#include <string.h>

#include "run/input_text.h"
#include "run/replay.h"

#define NO_WORD "-"
#define MOST_WINS 9999

/* Each in the order of its enum. */
static const char *const kind_names[] = {"hello", "welcome", "game", "next",  "replay",
                                         "seat",  "command", "set",  "check", "step",
                                         "live",  "pulse",   "bye",  NULL};
static const char *const mood_names[] = {"paused", "playing", "next", "again", "away", NULL};
static const char *const farewell_names[] = {"left",    "replaced",  "edition",
                                             "refused", "dismissed", NULL};

struct word wire_word(const char *text)
{
    struct word word = {""};
    size_t size = 0;
    while (text[size] > ' ' && text[size] <= '~')
        size++;
    if (!text[size] && size < sizeof word.text && !text_equals(text, NO_WORD))
        memcpy(word.text, text, size);
    return word;
}

static struct word read_word(struct words *words)
{
    return wire_word(words_next(words, "a word"));
}

static const char *show_word(const struct word *word)
{
    return *word->text ? word->text : NO_WORD;
}

static int read_seat(struct words *words)
{
    return words_int(words, "the seat", 1, SEATS) - 1;
}

static void read_hello(struct words *words, struct message *message)
{
    message->hello.is_of_this_edition = text_equals(words_next(words, "the edition"), WIRE_EDITION);
    if (message->hello.is_of_this_edition)
        message->hello.caller = sitter_of(words_next(words, "a name"), false);
    else
        words_rest(words);
}

static void read_game(struct words *words, struct game_start *game)
{
    game->index = words_int(words, "the level", 1, COURSE_MOST_LEVELS) - 1;
    game->seed = words_u64(words, "a seed", 10);
    game->game_id = words_u64(words, "a run's name", 16);
    for (int seat = 0; seat < SEATS; seat++)
        game->choices[seat] = read_word(words);
}

static void read_pulse(struct words *words, struct pulse *pulse)
{
    pulse->mood = (enum mood)words_choice(words, "the mood", mood_names);
    pulse->choice = read_word(words);
    for (int seat = 0; seat < SEATS; seat++)
        pulse->wins[seat] = words_int(words, "the wins", 0, MOST_WINS);
    pulse->watchers = words_int(words, "the watchers", WIRE_NO_WATCHERS, WIRE_MOST_WATCHERS);
}

static struct entry read_entry(struct words *words, enum message_kind kind)
{
    if (kind == MESSAGE_CHECK)
        return (struct entry){.kind = ENTRY_CHECK, .check.hash = words_u64(words, "a hash", 16)};
    if (kind == MESSAGE_COMMAND)
        return (struct entry){
            .kind = ENTRY_COMMAND,
            .command = (enum command)words_choice(words, "the command", replay_command_names)};
    int seat = read_seat(words);
    struct entry entry = input_text_read_entry(words);
    entry.seat = seat;
    return entry;
}

static void read_rest(struct words *words, struct message *message)
{
    switch (message->kind) {
    case MESSAGE_HELLO:
        read_hello(words, message);
        break;
    case MESSAGE_WELCOME:
        message->welcome.seat = read_seat(words);
        for (int seat = 0; seat < SEATS; seat++)
            message->welcome.sitters[seat] = sitter_of(words_next(words, "a name"), false);
        break;
    case MESSAGE_GAME:
        read_game(words, &message->game);
        break;
    case MESSAGE_REPLAY:
        message->count = words_int(words, "the size", 1, (int32_t)REPLAY_MOST_BYTES);
        break;
    case MESSAGE_SEAT:
    case MESSAGE_COMMAND:
    case MESSAGE_CHECK:
        message->entry = read_entry(words, message->kind);
        break;
    case MESSAGE_SET:
        message->set.key = read_word(words);
        message->set.value = read_word(words);
        break;
    case MESSAGE_STEP:
        message->count = words_int(words, "the ticks", 1, RECORDING_MOST_TICKS);
        break;
    case MESSAGE_PULSE:
        read_pulse(words, &message->pulse);
        break;
    case MESSAGE_BYE:
        message->farewell = (enum farewell)words_choice(words, "the reason", farewell_names);
        break;
    case MESSAGE_NEXT:
    case MESSAGE_LIVE:
        break;
    }
}

bool wire_read(char *line, struct message *message)
{
    /* No person wrote the line, so nobody is told what is wrong with it. */
    struct diagnostics unwanted = {0};
    struct words words = words_of(line, (struct location){.file = ""}, &unwanted);
    *message = (struct message){.kind = (enum message_kind)words_choice(&words, "it", kind_names)};
    read_rest(&words, message);
    bool is_sound = words_end(&words);
    diag_free(&unwanted);
    return is_sound;
}

static struct phrase show_rest(const struct message *message)
{
    const struct game_start *game = &message->game;
    const struct pulse *pulse = &message->pulse;
    switch (message->kind) {
    case MESSAGE_HELLO:
        return text_format(" " WIRE_EDITION " %s", message->hello.caller.name);
    case MESSAGE_WELCOME:
        return text_format(" %d %s %s", message->welcome.seat + 1, message->welcome.sitters[0].name,
                           message->welcome.sitters[1].name);
    case MESSAGE_GAME:
        return text_format(" %d %" PRIu64 " %016" PRIx64 " %.48s %.48s", game->index + 1,
                           game->seed, game->game_id, show_word(&game->choices[0]),
                           show_word(&game->choices[1]));
    case MESSAGE_REPLAY:
    case MESSAGE_STEP:
        return text_format(" %d", message->count);
    case MESSAGE_SEAT:
        return text_format(" %d %s", message->entry.seat + 1,
                           input_text_show_entry(&message->entry).text);
    case MESSAGE_COMMAND:
        return text_format(" %s", replay_command_names[message->entry.command]);
    case MESSAGE_SET:
        return text_format(" %s %s", show_word(&message->set.key), show_word(&message->set.value));
    case MESSAGE_CHECK:
        return text_format(" %016" PRIx64, message->entry.check.hash);
    case MESSAGE_PULSE:
        return text_format(" %s %s %d %d %d", mood_names[pulse->mood], show_word(&pulse->choice),
                           int_min(pulse->wins[0], MOST_WINS), int_min(pulse->wins[1], MOST_WINS),
                           pulse->watchers);
    case MESSAGE_BYE:
        return text_format(" %s", farewell_names[message->farewell]);
    case MESSAGE_NEXT:
    case MESSAGE_LIVE:
        break;
    }
    return (struct phrase){""};
}

void wire_write(struct buffer *out, const struct message *message)
{
    buffer_format(out, "%s%s\n", kind_names[message->kind], show_rest(message).text);
}
