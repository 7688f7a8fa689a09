#include "run/feed.h"

#include "run/replay.h"

struct word feed_find_choice(const struct game *game, const void *tuning, int seat)
{
    const char *key = game->match->choice_keys[seat];
    return wire_word(key ? field_show(field_find(game->tuning, key), tuning).text : "");
}

static void tell_ticks(struct feed *feed, uint32_t until, struct buffer *out)
{
    if (until > feed->ticks)
        wire_write(out, &(struct message){MESSAGE_STEP, .count = (int32_t)(until - feed->ticks)});
    feed->ticks = until;
}

static struct message message_of(const struct entry *entry)
{
    if (entry->kind == ENTRY_SET)
        return (struct message){
            MESSAGE_SET, .set = {wire_word(entry->set.field->key), wire_word(entry->set.value)}};
    return (struct message){entry->kind == ENTRY_CHECK     ? MESSAGE_CHECK
                            : entry->kind == ENTRY_COMMAND ? MESSAGE_COMMAND
                                                           : MESSAGE_SEAT,
                            .entry = *entry};
}

static void tell_news(struct feed *feed, const struct segment *segment, struct buffer *out)
{
    for (; feed->entries < segment->count; feed->entries++) {
        const struct entry *entry = &segment->entries[feed->entries];
        struct message message = message_of(entry);
        tell_ticks(feed, entry->tick, out);
        wire_write(out, &message);
    }
    tell_ticks(feed, segment->ticks, out);
}

static void begin_segment(struct feed *feed, const struct run *run, size_t index, bool is_new_game,
                          struct buffer *out)
{
    const struct segment *segment = run->recording.segments[index];
    struct message message = {
        is_new_game ? MESSAGE_GAME : MESSAGE_NEXT,
        .game = {segment->level_number - 1, run_seed_of(run->course, segment), segment->game_id}};
    for (int seat = 0; seat < SEATS; seat++)
        message.game.choices[seat] = feed_find_choice(run->game, segment->tuning, seat);
    wire_write(out, &message);
    *feed = (struct feed){.has_begun = true, .segment = run->recording.dropped + index};
}

void feed_player(struct feed *feed, const struct run *run, struct buffer *out)
{
    const struct recording *recording = &run->recording;
    struct segment *const *segments = recording->segments;
    if (!feed->has_begun || feed->segment < recording->dropped)
        begin_segment(feed, run, run->first_segment, true, out);
    for (size_t index = feed->segment - recording->dropped;; index++) {
        tell_news(feed, segments[index], out);
        if (index + 1 == recording->count)
            return;
        begin_segment(feed, run, index + 1,
                      segments[index + 1]->game_id != segments[index]->game_id, out);
    }
}

bool feed_needs_replay(const struct feed *feed, const struct run *run)
{
    return !feed->has_begun || feed->game_id != run->game_id || feed->jumps != run->jumps;
}

bool feed_watcher(struct feed *feed, struct run *run, struct buffer *out)
{
    const struct segment *segment = run->attempt.segment;
    if (!feed_needs_replay(feed, run)) {
        tell_news(feed, segment, out);
        return true;
    }
    struct buffer replay = {0};
    bool fits = replay_write(run_recording(run), run->recording.count - 1, &replay);
    if (fits) {
        wire_write(out, &(struct message){MESSAGE_REPLAY, .count = (int32_t)replay.size});
        buffer_add(out, replay.bytes, replay.size);
        *feed = (struct feed){.has_begun = true,
                              .entries = segment->count,
                              .ticks = segment->ticks,
                              .game_id = run->game_id,
                              .jumps = run->jumps};
    }
    buffer_free(&replay);
    return fits;
}
