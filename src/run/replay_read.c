#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/hash.h"
#include "base/memory.h"
#include "run/input_text.h"
#include "run/replay.h"

struct reader {
    struct recording *recording;
    char *rest;
    struct location location;
    struct words words; /* of the line in hand; its failure is the reader's */
    uint64_t hash;      /* of the lines before that one */
    uint64_t next_hash;
    uint64_t ticks; /* in all segments so far */
    void *built_in_tuning;
    struct diagnostics *diag;
};

static char *take_line(struct reader *reader)
{
    char *line = source_next_line(&reader->rest);
    reader->location.line++;
    reader->hash = reader->next_hash;
    if (line)
        reader->next_hash = hash_bytes(hash_bytes(reader->hash, line, strlen(line)), "\n", 1);
    return line;
}

static bool next_is(const struct reader *reader, const char *start)
{
    return !reader->words.has_failed && strncmp(reader->rest, start, strlen(start)) == 0;
}

/* Finishes the line in hand and starts on the next, whose first word must be one of these. */
static int begin_line(struct reader *reader, const char *const *keywords)
{
    if (!words_end(&reader->words))
        return 0;
    char *line = take_line(reader);
    reader->words = words_of(line ? line : reader->rest, reader->location, reader->diag);
    if (!line)
        words_fail(&reader->words, "the file stops here, before its 'end' line: it was cut short");
    return words_choice(&reader->words, "this line", keywords);
}

static struct words *expect(struct reader *reader, const char *keyword)
{
    begin_line(reader, (const char *[]){keyword, NULL});
    return &reader->words;
}

static void read_file(struct reader *reader, struct source **bundle)
{
    struct words *words = &reader->words;
    char *name = memory_copy_text(words_rest(words));
    struct buffer text = {0};
    buffer_add_text(&text, "");
    while (next_is(reader, "|")) {
        buffer_add_text(&text, take_line(reader) + 1);
        buffer_add_text(&text, "\n");
    }
    /* A level saved as UTF-16 may have grown by half. */
    if (text.size > 2 * SOURCE_MOST_BYTES)
        words_fail(words, "this file is larger than a level can be");
    if (bundle_count(*bundle) > COURSE_MOST_LEVELS)
        words_fail(words, "a replay has at most %d files in a row", COURSE_MOST_LEVELS);
    bundle_add(bundle, (struct source){name, text.bytes, text.size});
    buffer_free(&text);
    free(name);
}

static void read_files(struct reader *reader, const char *keyword, struct source **bundle)
{
    while (next_is(reader, text_format("%s ", keyword).text)) {
        expect(reader, keyword);
        read_file(reader, bundle);
    }
}

static void read_course(struct reader *reader, struct course *course)
{
    enum { LONE, CLASSIC, SHIPPED, FOLDER };
    static const char *const kinds[] = {"file", "campaign", "shipped", "folder", NULL};
    const struct game *game = reader->recording->game;
    struct words *words = expect(reader, "course");
    int kind = words_choice(words, "the course", kinds);
    if (kind == CLASSIC || kind == SHIPPED) {
        const char *name = kind == CLASSIC ? COURSE_CLASSIC : words_next(words, "its name");
        if (!course_open_shipped(course, game, name))
            words_fail(words, "the course '%s' is from a newer ricotty", text_excerpt(name).text);
        if (course->purpose == PURPOSE_DAILY &&
            !date_parse(words_next(words, "its date"), &course->day))
            words_fail(words, "a date must be YYYY-MM-DD");
        return;
    }
    *course =
        (struct course){.game = game, .kind = kind == FOLDER ? COURSE_FOLDER : COURSE_LONE_LEVEL};
    if (kind == FOLDER) {
        course->edition = words_u64(words, "a hash", 16);
        course_set_name(course, words_rest(words));
    }
    read_files(reader, "course_file", &course->files);
    read_files(reader, "course_cast", &course->cast);
    read_files(reader, "course_level", &course->levels);
    course->count = bundle_count(course->levels);

    /* Its author was told of any fault when it was played. */
    struct diagnostics unwanted = {0};
    course_read_info(course, &unwanted);
    diag_free(&unwanted);
}

static void read_players(struct reader *reader)
{
    const struct game *for_two = reader->recording->game->for_two;
    words_int(expect(reader, "players"), "the players", SEATS, SEATS);
    if (for_two)
        reader->recording->game = for_two;
    else
        words_fail(&reader->words, "this game is for one player");
}

static void read_heading(struct reader *reader, game_list games)
{
    if (!next_is(reader, REPLAY_MAGIC " "))
        words_fail(&reader->words,
                   "this is not a replay: it does not start with '" REPLAY_MAGIC "'");
    struct words *words = expect(reader, REPLAY_MAGIC);
    int32_t format = words_int(words, "the format", 1, INT32_MAX);
    reader->recording->format = format;
    if (format > REPLAY_FORMAT)
        words_fail(words, "format %d is from a newer ricotty; this one reads %d", format,
                   REPLAY_FORMAT);
    const char *name = words_next(expect(reader, "game"), "the game");
    reader->recording->game = game_find(games, name);
    if (!reader->recording->game)
        words_fail(words, "the game '%s' is not %s", text_excerpt(name).text,
                   game_names(games).text);
    if (next_is(reader, "player "))
        field_fit_text(reader->recording->player, sizeof reader->recording->player,
                       words_rest(expect(reader, "player")));
    if (next_is(reader, "players "))
        read_players(reader);
    if (words->has_failed)
        return;
    reader->recording->course = reader->recording->read_course =
        memory_zeroed(1, sizeof(struct course));
    read_course(reader, reader->recording->read_course);
    reader->built_in_tuning = layers_built_in_tuning(reader->recording->game);
}

static struct segment read_facts(struct reader *reader)
{
    struct segment facts = {0};
    struct words *words = &reader->words;
    if (next_is(reader, "rules ")) { /* of format 1, which only ever had the one */
        int32_t rules = words_int(expect(reader, "rules"), "the rules", 1, INT32_MAX);
        if (rules > 1)
            words_fail(words, "rules %d are from a newer ricotty", rules);
    }
    facts.game_id = words_u64(expect(reader, "run"), "a run's name", 16);
    facts.level_number = words_int(expect(reader, "level"), "the level", 1, 9999);
    facts.level_count = words_int(words, "the number of levels", facts.level_number, 9999);
    facts.difficulty =
        (enum difficulty)words_choice(expect(reader, "difficulty"), "it", difficulty_names);
    facts.rank = (enum rank)words_choice(expect(reader, "rank"), "it", rank_names);
    facts.seed = words_u64(expect(reader, "seed"), "a seed", 10);
    facts.carry.score = words_int(expect(reader, "carry"), "the score", 0, PLAY_MOST_SCORE);
    facts.carry.lives = words_int(words, "the lives", 0, PLAY_MOST_LIVES);
    return facts;
}

/* A key that is missing is newer than the replay, and its built-in value is the old behaviour. */
static void *read_tuning(struct reader *reader)
{
    const struct game *game = reader->recording->game;
    void *tuning = memory_copy(reader->built_in_tuning, game->tuning_size);
    reader->diag->remark = "it may be from a newer ricotty";
    while (next_is(reader, "tuning "))
        words_setting(expect(reader, "tuning"), game->tuning, tuning);
    reader->diag->remark = NULL;
    return tuning;
}

static void read_input(struct reader *reader, struct segment *segment, bool is_pointer)
{
    struct words *words = &reader->words;
    struct entry entry = {.tick = segment->ticks, .kind = ENTRY_INPUT};
    uint32_t ticks = (uint32_t)words_int(words, "the ticks", 1, RECORDING_MOST_TICKS);
    entry.input = input_text_read(words, is_pointer);
    segment_add(segment, entry);
    segment->ticks += ticks;
    reader->ticks += ticks;
    if (reader->ticks > RECORDING_MOST_TICKS)
        words_fail(words, "the replay is longer than the limit of 24 hours");
}

static void read_stamp(struct reader *reader, const struct segment *segment)
{
    int32_t tick = words_int(&reader->words, "the tick", 0, RECORDING_MOST_TICKS);
    if ((uint32_t)tick != segment->ticks)
        words_fail(&reader->words,
                   "the checkpoint or command for tick %d follows %u ticks of input: the file was "
                   "edited",
                   tick, (unsigned)segment->ticks);
}

static void read_set(struct reader *reader, struct segment *segment)
{
    const struct game *game = reader->recording->game;
    void *tuning = memory_zeroed(1, game->tuning_size);
    const struct field *field = words_setting(&reader->words, game->tuning, tuning);
    if (field)
        segment_add(segment, (struct entry){
                                 .tick = segment->ticks,
                                 .kind = ENTRY_SET,
                                 .set = {field, memory_copy_text(field_show(field, tuning).text)}});
    free(tuning);
}

static void read_seat(struct reader *reader, struct segment *segment)
{
    int seats = game_count_seats(reader->recording->game);
    int seat = words_int(&reader->words, "the seat", 1, seats) - 1;
    struct entry entry = input_text_read_entry(&reader->words);
    entry.tick = segment->ticks;
    entry.seat = seat;
    segment_add(segment, entry);
}

static struct checkpoint read_checkpoint(struct reader *reader)
{
    return (struct checkpoint){words_u64(&reader->words, "a hash", 16), reader->location.line};
}

static void read_entries(struct reader *reader, struct segment *segment)
{
    enum { INPUT, POINT, COMMAND, SET, SEAT, CHECK, FINISH };
    static const char *const keywords[] = {"input", "point", "command", "set",
                                           "seat",  "check", "finish",  NULL};
    for (int keyword = INPUT; keyword != FINISH && !reader->words.has_failed;) {
        keyword = begin_line(reader, keywords);
        struct entry entry = {.tick = segment->ticks, .kind = ENTRY_CHECK};
        if (keyword <= POINT) {
            read_input(reader, segment, keyword == POINT);
            continue;
        }
        read_stamp(reader, segment);
        if (keyword == COMMAND) {
            entry.kind = ENTRY_COMMAND;
            entry.command = (enum command)words_choice(&reader->words, "it", replay_command_names);
            segment_add(segment, entry);
        } else if (keyword == SET) {
            read_set(reader, segment);
        } else if (keyword == SEAT) {
            read_seat(reader, segment);
        } else if (keyword == CHECK) {
            entry.check = read_checkpoint(reader);
            segment_add(segment, entry);
        } else {
            segment->end = read_checkpoint(reader);
        }
    }
}

static void read_segment(struct reader *reader)
{
    struct recording *recording = reader->recording;
    struct segment facts = read_facts(reader);
    const char *keywords[] = {"file", recording->count ? "same_files" : NULL, NULL};
    bool is_same = begin_line(reader, keywords) == 1;
    struct source *files = NULL;
    if (!is_same) {
        read_file(reader, &files);
        read_files(reader, "file", &files);
    }
    const struct source *level = is_same ? recording_last(recording)->files : files;
    void *tuning = read_tuning(reader);

    struct segment *segment = recording_add(recording, level, tuning);
    facts.files = segment->files;
    facts.tuning = segment->tuning;
    *segment = facts;
    read_entries(reader, segment);
    free(tuning);
    bundle_free(files);
}

/* It takes up the last segment at a tick, which is an earlier one if the run was rewound. */
static void read_resumption(struct reader *reader)
{
    struct segment *segment = recording_last(reader->recording);
    struct words *words = expect(reader, REPLAY_RESUME);
    uint32_t tick = (uint32_t)words_int(words, "the tick", 0, (int32_t)segment->ticks);
    segment->rank = (enum rank)words_choice(words, "the rank", rank_names);
    segment_cut(segment, segment_count_before(segment, tick));
    reader->ticks -= segment->ticks - tick;
    segment->ticks = tick;
    read_entries(reader, segment);
}

static enum replay_status read_all(struct reader *reader, game_list games)
{
    enum { SEGMENT, END };
    bool is_edited = false;
    read_heading(reader, games);
    expect(reader, "segment");
    if (!reader->words.has_failed)
        read_segment(reader);
    while (!reader->words.has_failed) {
        if (begin_line(reader, (const char *[]){"segment", "end", NULL}) == SEGMENT) {
            if (!reader->words.has_failed)
                read_segment(reader);
            continue;
        }
        is_edited |= words_u64(&reader->words, "a hash", 16) != reader->hash;
        if (!next_is(reader, REPLAY_RESUME " "))
            break;
        read_resumption(reader);
    }
    if (reader->rest[strspn(reader->rest, "\n")])
        words_fail(&reader->words, "there is more after this last line");
    if (!words_end(&reader->words))
        return REPLAY_BROKEN;
    if (!is_edited)
        return REPLAY_SOUND;
    words_fail(&reader->words, "the checksum does not match: the file was edited or damaged");
    return REPLAY_EDITED;
}

/* Less any addition that a kill cut short, or that a power cut left as zeros. This looks at bytes,
 * since the cut may be inside a character. */
static size_t size_without_torn_tail(struct source source)
{
    const size_t end_size = strlen("\nend 0123456789abcdef\n");
    for (size_t size = source.size; size >= end_size; size--) {
        const char *tail = source.bytes + size;
        if (tail[-1] != '\n' || memcmp(tail - end_size, "\nend ", strlen("\nend ")) != 0)
            continue;
        size_t length = strnlen(tail, source.size - size);
        bool is_torn =
            strncmp(tail, REPLAY_RESUME,
                    length < strlen(REPLAY_RESUME) ? length : strlen(REPLAY_RESUME)) == 0;
        return is_torn ? size : source.size;
    }
    return source.size;
}

enum replay_status replay_read(struct recording *recording, game_list games, struct source source,
                               struct diagnostics *diag)
{
    *recording = (struct recording){0};
    source.size = size_without_torn_tail(source);
    char *text = source_decode(source, diag);
    if (!text)
        return REPLAY_BROKEN;
    char nothing[] = "";
    struct reader reader = {
        .recording = recording,
        .rest = text,
        .location = {source.name, 0, 1, false},
        .words = words_of(nothing, (struct location){source.name, 1, 1, false}, diag),
        .next_hash = HASH_START,
        .diag = diag};
    enum replay_status status = read_all(&reader, games);
    if (status == REPLAY_BROKEN)
        recording_free(recording);
    free(reader.built_in_tuning);
    free(text);
    return status;
}
