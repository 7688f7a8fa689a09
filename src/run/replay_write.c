#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/hash.h"
#include "run/input_text.h"
#include "run/replay.h"

const char *const replay_command_names[] = {"retune",      "move_on", "zero_score",
                                            "destroy_all", "revive",  NULL};

/* Control characters other than the tab become '?', which is also how a level shows them. */
static void write_lines(struct buffer *out, const struct source *file)
{
    struct diagnostics none = {0};
    char *text = source_decode(*file, &none);
    char *rest = text;
    for (char *line; text && (line = source_next_line(&rest));) {
        buffer_add_text(out, "|");
        for (char *tab; (tab = strchr(line, '\t')); line = tab + 1) {
            *tab = '\0';
            buffer_add_printable(out, line);
            buffer_add_text(out, "\t");
        }
        buffer_add_printable(out, line);
        buffer_add_text(out, "\n");
    }
    free(text);
    diag_free(&none);
}

uint64_t replay_file_hash(const struct source *file)
{
    struct buffer lines = {0};
    write_lines(&lines, file);
    uint64_t hash = hash_bytes(HASH_START, lines.bytes, lines.size);
    buffer_free(&lines);
    return hash;
}

static void write_files(struct buffer *out, const char *keyword, const struct source *files)
{
    for (; files && files->name; files++) {
        buffer_format(out, "%s ", keyword);
        buffer_add_printable(out, source_base_name(files->name));
        buffer_add_text(out, "\n");
        write_lines(out, files);
    }
}

static void write_input(struct buffer *out, struct input input, uint32_t ticks)
{
    if (ticks == 0)
        return;
    buffer_format(out, "%s %" PRIu32 " %s\n", input.has_pointer ? "point" : "input", ticks,
                  input_text_show(input).text);
}

static void write_seat(struct buffer *out, const struct entry *entry)
{
    buffer_format(out, "seat %" PRIu32 " %d %s\n", entry->tick, entry->seat + 1,
                  input_text_show_entry(entry).text);
}

static struct input input_before(const struct segment *segment, size_t index)
{
    while (index-- > 0)
        if (segment->entries[index].kind == ENTRY_INPUT && segment->entries[index].seat == 0)
            return segment->entries[index].input;
    return (struct input){0};
}

/* From that tick on. */
static void write_entries(struct buffer *out, const struct segment *segment, uint32_t tick)
{
    size_t first = tick ? segment_count_before(segment, tick) : 0;
    struct input input = input_before(segment, first);
    for (size_t i = first; i < segment->count; i++) {
        const struct entry *entry = &segment->entries[i];
        write_input(out, input, entry->tick - tick);
        tick = entry->tick;
        if (entry->kind == ENTRY_SITTER || entry->seat)
            write_seat(out, entry);
        else if (entry->kind == ENTRY_INPUT)
            input = entry->input;
        else if (entry->kind == ENTRY_COMMAND)
            buffer_format(out, "command %" PRIu32 " %s\n", tick,
                          replay_command_names[entry->command]);
        else if (entry->kind == ENTRY_SET)
            buffer_format(out, "set %" PRIu32 " %s %s\n", tick, entry->set.field->key,
                          entry->set.value);
        else
            buffer_format(out, "check %" PRIu32 " %016" PRIx64 "\n", tick, entry->check.hash);
    }
    write_input(out, input, segment->ticks - tick);
    buffer_format(out, "finish %" PRIu32 " %016" PRIx64 "\n", segment->ticks, segment->end.hash);
}

static void write_segment(struct buffer *out, const struct recording *recording, size_t index,
                          bool is_first)
{
    const struct segment *segment = recording->segments[index];
    buffer_format(out,
                  "segment\nrun %016" PRIx64 "\nlevel %d %d\ndifficulty %s\nrank %s\nseed %" PRIu64
                  "\ncarry %d %d\n",
                  segment->game_id, segment->level_number, segment->level_count,
                  difficulty_names[segment->difficulty], rank_names[segment->rank], segment->seed,
                  segment->carry.score, segment->carry.lives);
    if (!is_first && segment->files == recording->segments[index - 1]->files)
        buffer_add_text(out, "same_files\n");
    else
        write_files(out, "file", segment->files);
    for (const struct field *field = recording->game->tuning; field->key; field++)
        buffer_format(out, "tuning %s %s\n", field->key, field_show(field, segment->tuning).text);
    write_entries(out, segment, 0);
}

static void write_course(struct buffer *out, const struct course *course, bool is_whole)
{
    if (course_is_classic(course))
        buffer_add_text(out, "course campaign\n");
    else if (course->purpose == PURPOSE_DAILY)
        buffer_format(out, "course shipped %s %s\n", course->name, date_format(course->day).text);
    else if (course->kind == COURSE_SHIPPED)
        buffer_format(out, "course shipped %s\n", course->name);
    else if (course->kind == COURSE_FOLDER)
        buffer_format(out, "course folder %016" PRIx64 " %s\n", course->edition, course->name);
    else
        buffer_add_text(out, "course file\n");
    if (course->kind != COURSE_SHIPPED)
        write_files(out, "course_file", course->files);
    if (course->kind == COURSE_FOLDER && is_whole) {
        write_files(out, "course_cast", course->cast);
        write_files(out, "course_level", course->levels);
    }
}

/* `tail` stands for all that comes before `out`, and `first` is the first segment in that. */
static void write_end(struct buffer *out, const struct recording *recording, size_t first,
                      struct replay_tail *tail)
{
    size_t size = out->size;
    tail->hash = hash_bytes(tail->hash, out->bytes, size);
    buffer_format(out, "end %016" PRIx64 "\n", tail->hash);
    tail->hash = hash_bytes(tail->hash, out->bytes + size, out->size - size);
    tail->size += out->size;
    tail->ticks += recording_count_ticks(recording, first, recording->count - 1);
    tail->segment = recording->dropped + recording->count - 1;
}

/* `player` may be NULL. So may `tail`, unless the run is to be continued. */
static bool write_what_fits(const struct recording *recording, size_t first, const char *player,
                            struct replay_tail *tail, struct buffer *out)
{
    /* Each try leaves out the older half of what the one before had. */
    for (; first < recording->count; first += (recording->count - first + 1) / 2) {
        if (recording_count_ticks(recording, first, recording->count) > RECORDING_MOST_TICKS)
            continue;
        buffer_format(out, REPLAY_MAGIC " %d\ngame %s\n", REPLAY_FORMAT, recording->game->name);
        if (player)
            buffer_format(out, "player %s\n", player);
        if (recording->game->match)
            buffer_format(out, "players %d\n", SEATS);
        write_course(out, recording->course, tail != NULL);
        for (size_t i = first; i < recording->count; i++)
            write_segment(out, recording, i, i == first);
        struct replay_tail written = {.hash = HASH_START};
        write_end(out, recording, first, &written);
        if (tail)
            *tail = written;
        if (out->size <= REPLAY_MOST_BYTES)
            return true;
        buffer_free(out);
    }
    return false;
}

bool replay_write(const struct recording *recording, size_t first, struct buffer *out)
{
    return write_what_fits(recording, first, NULL, NULL, out);
}

bool replay_write_scored(const struct recording *recording, size_t first, const char *player,
                         struct buffer *out)
{
    return write_what_fits(recording, first, player, NULL, out);
}

bool replay_write_saved(const struct recording *recording, size_t first, struct replay_tail *tail,
                        struct buffer *out)
{
    recording_last(recording)->rewound_to = recording_last(recording)->ticks;
    return write_what_fits(recording, first, NULL, tail, out);
}

bool replay_write_more(const struct recording *recording, struct replay_tail *tail,
                       struct buffer *out)
{
    if (tail->segment < recording->dropped)
        return false;
    size_t index = tail->segment - recording->dropped;
    const struct segment *segment = recording->segments[index];
    buffer_format(out, REPLAY_RESUME " %" PRIu32 " %s\n", segment->rewound_to,
                  rank_names[segment->rank]);
    write_entries(out, segment, segment->rewound_to);
    for (size_t i = index + 1; i < recording->count; i++)
        write_segment(out, recording, i, false);
    write_end(out, recording, index, tail);
    recording_last(recording)->rewound_to = recording_last(recording)->ticks;
    return tail->size <= REPLAY_MOST_BYTES &&
           tail->ticks + recording_last(recording)->ticks <= RECORDING_MOST_TICKS;
}
