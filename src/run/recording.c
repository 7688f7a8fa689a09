#include "run/recording.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

const char *const rank_names[] = {"ranked", "cheats", "rewind", "tuning",
                                  "bot",    "loop",   "date",   NULL};

struct sitter sitter_of(const char *name, bool is_bot)
{
    struct sitter sitter = {.is_bot = is_bot};
    struct phrase fitted = text_shorten(*name ? name : "player", SCENE_NAME_COLUMNS);
    for (size_t i = 0; i < SCENE_NAME_COLUMNS && fitted.text[i]; i++)
        sitter.name[i] =
            (char)(fitted.text[i] > ' ' && fitted.text[i] <= '~' ? fitted.text[i] : '_');
    return sitter;
}

/* Attempts at one level follow each other, and share one copy of it. */
static const struct source *keep_level(const struct recording *recording,
                                       const struct source *level)
{
    const struct source *last = recording->count ? recording_last(recording)->files : NULL;
    if (last && bundle_equals(last, level))
        return last;
    struct source *copy = NULL;
    bundle_add_all(&copy, level);
    return copy;
}

struct segment *recording_add(struct recording *recording, const struct source *level,
                              const void *tuning)
{
    struct segment *segment = memory_zeroed(1, sizeof *segment);

    segment->files = keep_level(recording, level);
    segment->tuning = memory_copy(tuning, recording->game->tuning_size);
    recording->segments = memory_reserve(recording->segments, &recording->capacity,
                                         recording->count + 1, sizeof(struct segment *));
    recording->segments[recording->count++] = segment;
    return segment;
}

static void free_segment(struct recording *recording, size_t index)
{
    struct segment *segment = recording->segments[index];
    if (index + 1 == recording->count || recording->segments[index + 1]->files != segment->files)
        bundle_free((struct source *)segment->files);
    segment_cut(segment, 0);
    free(segment->entries);
    free(segment->tuning);
    free(segment);
}

void recording_drop_first(struct recording *recording)
{
    free_segment(recording, 0);
    recording->count--;
    recording->dropped++;
    memmove(recording->segments, recording->segments + 1,
            recording->count * sizeof(struct segment *));
}

void recording_drop_last(struct recording *recording)
{
    struct segment *last = recording_last(recording);
    if (recording->count > 1 && recording->segments[recording->count - 2]->files == last->files)
        last->files = NULL; /* they stay with the one before */
    free_segment(recording, recording->count - 1);
    recording->count--;
}

void recording_free(struct recording *recording)
{
    for (size_t i = 0; i < recording->count; i++)
        free_segment(recording, i);
    if (recording->read_course)
        course_close(recording->read_course);
    free(recording->read_course);
    free(recording->segments);
    *recording = (struct recording){0};
}

uint64_t recording_count_ticks(const struct recording *recording, size_t first, size_t end)
{
    uint64_t ticks = 0;
    for (size_t i = first; i < end; i++)
        ticks += recording->segments[i]->ticks;
    return ticks;
}

void segment_add(struct segment *segment, struct entry entry)
{
    segment->entries =
        memory_reserve(segment->entries, &segment->capacity, segment->count + 1, sizeof entry);
    segment->entries[segment->count++] = entry;
    if (entry.kind == ENTRY_SITTER) {
        segment->sitters[entry.seat] = entry.sitter;
        segment->has_bot |= entry.sitter.is_bot;
    }
    segment->is_played |=
        entry.kind == ENTRY_COMMAND ||
        (entry.kind == ENTRY_INPUT && (entry.input.dx || entry.input.dy || entry.input.buttons));
}

size_t segment_count_before(const struct segment *segment, uint32_t tick)
{
    size_t count = segment->count;
    while (count > 0 && segment->entries[count - 1].tick >= tick)
        count--;
    return count;
}

void segment_cut(struct segment *segment, size_t count)
{
    for (; segment->count > count; segment->count--)
        if (segment->entries[segment->count - 1].kind == ENTRY_SET)
            free(segment->entries[segment->count - 1].set.value);
}
