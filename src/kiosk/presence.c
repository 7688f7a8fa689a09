#include "kiosk/presence.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/calendar.h"
#include "store/rulings.h"

#define DOOR_GAP 3000  /* milliseconds */
#define COUNT_GAP 5000 /* likewise */
/* A held rewind key needs a new replay many times a second, and gets one this often. */
#define REPLAY_GAP 250 /* milliseconds */
/* Of replays, for all watchers together. Making them then takes under a tenth of the time. */
#define REPLAY_BYTES_A_MILLISECOND 4000

static void post(const struct presence *presence)
{
    struct buffer notice = visit_show(&presence->visit);
    door_post(&presence->door, notice.bytes);
    buffer_free(&notice);
}

void presence_open(struct presence *presence, const char *folder, const char *name,
                   struct diagnostics *diag)
{
    *presence = (struct presence){
        .folder = memory_copy_text(folder),
        .visit = {.process = (int32_t)getpid(), .since = wire_word(calendar_show_moment(0).text)}};
    door_open(&presence->door, folder, VISITS_FOLDER, "", diag);
    presence_rename(presence, name);
}

void presence_rename(struct presence *presence, const char *name)
{
    field_fit_text(presence->visit.name, sizeof presence->visit.name, name);
    post(presence);
}

static void send_all_away(struct presence *presence, enum farewell farewell)
{
    while (presence->count)
        peer_close_with(&presence->spectators[--presence->count].peer, farewell);
}

void presence_close(struct presence *presence)
{
    send_all_away(presence, FAREWELL_LEFT);
    free(presence->spectators);
    free(presence->folder);
    door_shut(&presence->door);
    *presence = (struct presence){0};
}

static struct phrase describe_run(const struct run *run)
{
    const struct course *course = run->course;
    struct phrase place =
        course->kind == COURSE_LONE_LEVEL ? text_format("%s", run->level->info.title)
        : course->count > 1 ? text_format("%s %zu", course->info.title, run->index + 1)
                            : text_format("%s", course->info.title);
    return text_format("%s%s", text_shorten(place.text, 40).text,
                       run->game->match ? ", for two" : "");
}

static void keep_notice(struct presence *presence, const struct run *run, int32_t watchers)
{
    struct visit *visit = &presence->visit;
    uint64_t game_id = run ? run->game_id : 0;
    uint32_t jumps = run ? run->jumps + 1 : 0;
    if (watchers == visit->watchers && game_id == presence->game_id && jumps == presence->jumps)
        return;
    presence->game_id = game_id;
    presence->jumps = jumps;
    visit->watchers = watchers;
    visit->game = wire_word(run ? run->game->name : "");
    field_fit_text(visit->doing, sizeof visit->doing, run ? describe_run(run).text : "");
    post(presence);
}

static void feed_spectator(struct presence *presence, struct spectator *spectator, struct run *run,
                           struct waits *waits)
{
    struct buffer *out = &spectator->peer.out;
    bool needs_replay = feed_needs_replay(&spectator->feed, run);
    uint64_t soonest = spectator->next_replay > presence->next_replay ? spectator->next_replay
                                                                      : presence->next_replay;
    if (needs_replay && waits->now < soonest) {
        waits_add_deadline(waits, soonest);
        return;
    }
    if (!feed_watcher(&spectator->feed, run, out))
        spectator->peer.state = PEER_FAULTY;
    if (needs_replay) {
        spectator->next_replay = waits->now + REPLAY_GAP;
        presence->next_replay = waits->now + 1 + out->size / REPLAY_BYTES_A_MILLISECOND;
    }
}

/* One who has not taken the last news gets no more until they have, and so costs nothing. */
static void tell_spectator(struct presence *presence, struct spectator *spectator,
                           struct stage stage, struct waits *waits)
{
    enum mood mood = !stage.run ? MOOD_AWAY : stage.is_paused ? MOOD_PAUSED : MOOD_PLAYING;
    if (!spectator->peer.out.size) {
        if (stage.run)
            feed_spectator(presence, spectator, stage.run, waits);
        if (!spectator->has_mood || mood != spectator->mood)
            peer_send(&spectator->peer, (struct message){MESSAGE_PULSE, .pulse.mood = mood});
        spectator->has_mood = true;
        spectator->mood = mood;
    }
    peer_prepare(&spectator->peer, waits);
}

/* With no door the operator cannot reach the session, so it looks for a ban itself. */
static void try_door_again(struct presence *presence, struct waits *waits)
{
    if (waits->now >= presence->next_try) {
        struct diagnostics told_before = {0};
        door_open(&presence->door, presence->folder, VISITS_FOLDER, "", &told_before);
        post(presence);
        presence->is_dismissed |=
            rulings_is_banned(presence->folder, presence->visit.name, &told_before);
        presence->next_try = waits->now + (presence->is_dismissed ? 0 : DOOR_GAP);
        diag_free(&told_before);
    }
    waits_add_deadline(waits, presence->next_try);
}

/* It sets no deadline: a session that sleeps draws nothing either. */
static void count_crowd(struct presence *presence, uint64_t now)
{
    if (!presence->crowd || now < presence->next_count)
        return;
    presence->is_crowded = door_count(presence->folder, VISITS_FOLDER) >= (size_t)presence->crowd;
    presence->next_count = now + COUNT_GAP;
}

void presence_prepare(struct presence *presence, struct stage stage, bool allows_watchers,
                      struct waits *waits)
{
    if (presence->folder && !presence->door.folder)
        try_door_again(presence, waits);
    count_crowd(presence, waits->now);
    allows_watchers &= stage.other_watchers != WIRE_NO_WATCHERS;
    if (!allows_watchers)
        send_all_away(presence, FAREWELL_REFUSED);
    keep_notice(presence, stage.run, allows_watchers ? (int32_t)presence->count : WIRE_NO_WATCHERS);
    door_prepare(&presence->door, waits);
    for (size_t i = 0; i < presence->count; i++)
        tell_spectator(presence, &presence->spectators[i], stage, waits);
}

static void greet(struct presence *presence, struct peer caller, const struct message *greeting)
{
    if (greeting->kind == MESSAGE_BYE) {
        presence->is_dismissed |= greeting->farewell == FAREWELL_DISMISSED;
        peer_close(&caller);
    } else if (greeting->kind == MESSAGE_HELLO && !greeting->hello.is_of_this_edition) {
        peer_close_with(&caller, FAREWELL_EDITION);
    } else if (greeting->kind != MESSAGE_HELLO || presence->count == WIRE_MOST_WATCHERS ||
               presence->visit.watchers == WIRE_NO_WATCHERS) {
        peer_close_with(&caller, FAREWELL_REFUSED);
    } else {
        presence->spectators = memory_reserve(presence->spectators, &presence->capacity,
                                              presence->count + 1, sizeof *presence->spectators);
        presence->spectators[presence->count++] = (struct spectator){.peer = caller};
    }
}

bool presence_attend(struct presence *presence, const struct waits *ready)
{
    size_t before = presence->count;
    struct message message;
    struct peer caller;
    /* A watcher has nothing to say, so any word ends their watching. */
    for (size_t i = presence->count; i-- > 0;) {
        struct peer *peer = &presence->spectators[i].peer;
        peer_listen(peer, ready);
        if (!peer_take(peer, &message, NULL) && peer->state == PEER_OPEN)
            continue;
        peer_close(peer);
        presence->spectators[i] = presence->spectators[--presence->count];
    }
    if (door_answer(&presence->door, ready, &caller, &message))
        greet(presence, caller, &message);
    return presence->count != before;
}
