/* The other terminal of a match: keeping the door, hosting a guest, and noticing that they have
 * gone. */
#include "peer/offers.h"
#include "ui/match/match.h"

#define LOOK_GAP 500 /* milliseconds, between looks at a line that takes nothing */

void match_take_over(struct match *match)
{
    struct link *link = &match->link;
    peer_close_with(&link->peer, FAREWELL_REPLACED);
    link->is_guest = false;
    link->absence = link->absence == ABSENCE_SILENT ? ABSENCE_DROPPED : link->absence;
}

static const char *explain_failed_join(enum absence why)
{
    return why == ABSENCE_FAULT ? "That game sent what cannot be right, so you have not joined it."
                                : "That game is no longer open.";
}

void match_lose_partner(struct match *match, struct app *app, enum absence why)
{
    struct link *link = &match->link;
    bool is_joining = match_phase(match) == PHASE_JOINING;
    if (why != ABSENCE_SILENT || is_joining)
        peer_close(&link->peer);
    if (is_joining) {
        match->parting = text_format("%s", explain_failed_join(why));
        return;
    }
    if (!link->absence) {
        link->awaited = match->sitters[match_other_seat(match)];
        match->alone_menu.selected = ALONE_WAIT;
        match->shows_menu = false;
        match->mood = MOOD_PAUSED;
        app_ring(app, LOUDNESS_IMPORTANT);
    }
    link->absence = why;
    link->is_guest &= why == ABSENCE_SILENT;
    match_save(match, app, true);
}

static struct offer offer_of(const struct match *match, const struct app *app)
{
    const struct run *run = &match->run;
    /* A seat is held only while there is a game to come back to. */
    bool is_held = !match_is_finished(match) && !match_is_fresh(match);
    struct offer offer = {.host = match->sitters[match->seat],
                          .game = game_find(app->games, run->game->name),
                          .awaited = is_held ? match->link.awaited : (struct sitter){0},
                          .difficulty = run->attempt.segment->difficulty,
                          .game_id = run->game_id,
                          .course_edition = run->course->edition};
    field_fit_text(offer.course, sizeof offer.course, run->course->name);
    return offer;
}

static void keep_door(struct match *match, struct app *app)
{
    struct link *link = &match->link;
    /* A player who cannot see must not be joined. */
    if (!link->absence || link->absence == ABSENCE_FAULT || app->silence >= PEER_SILENCE) {
        door_shut(&link->door);
        return;
    }
    struct offer offer = offer_of(match, app);
    struct phrase notice = offer_show(&offer);
    struct diagnostics diag = {0};
    if (link->door.folder && !text_equals(notice.text, link->notice.text))
        door_post(&link->door, notice.text);
    link->notice = notice;
    if (!link->door.folder && !door_open(&link->door, home_of_scores(app->store->home),
                                         OFFERS_FOLDER, notice.text, &diag))
        link->absence = ABSENCE_FAULT;
    store_keep_trouble(app->store, &diag);
}

static void tell_news(struct match *match, const struct app *app, struct waits *waits)
{
    struct link *link = &match->link;
    waits->is_in_company = true;
    waits_add_deadline(waits, waits->now + LOOK_GAP);
    if (!link->absence)
        waits_add_deadline(waits, link->peer.last_heard + PEER_SILENCE);
    if (link->peer.out.size > WIRE_LONGEST_LINE)
        return; /* it has yet to take the last */
    if (!link->is_guest)
        feed_player(&link->feed, &match->run, &link->peer.out);
    if (!link->is_guest && !link->is_live)
        peer_send(&link->peer, (struct message){.kind = MESSAGE_LIVE});
    link->is_live |= !link->is_guest;
    struct pulse pulse = {app->silence >= PEER_SILENCE ? MOOD_AWAY : match->mood,
                          link->is_live ? match->choices[match->seat] : (struct word){""},
                          {match->wins[0], match->wins[1]},
                          app_count_own_watchers(app)};
    link_pulse(link, &pulse, waits);
}

void match_prepare(struct screen *screen, struct app *app, struct waits *waits)
{
    struct match *match = (struct match *)screen;
    if (*match->parting.text)
        link_close(&match->link);
    if (!match->is_remote || *match->parting.text)
        return;
    keep_door(match, app);
    door_prepare(&match->link.door, waits);
    if (match->link.peer.state == PEER_OPEN)
        tell_news(match, app, waits);
    peer_prepare(&match->link.peer, waits);
    if (match->link.follower.owed && match->link.is_guest)
        waits_add_deadline(waits, waits->now);
}

static void welcome(struct match *match, struct app *app, struct peer caller, struct sitter name)
{
    int seat = match_other_seat(match);
    if (!text_equals(name.name, match->link.awaited.name))
        match->wins[0] = match->wins[1] = 0;
    link_connect(&match->link, caller, false);
    match_seat_bot(match, NULL);
    match_seat(match, seat, name);
    peer_send(&match->link.peer,
              (struct message){MESSAGE_WELCOME,
                               .welcome = {seat, {match->sitters[0], match->sitters[1]}}});
    match->mood = MOOD_PAUSED;
    match->shows_menu = false;
    app_ring(app, LOUDNESS_IMPORTANT);
}

static bool answer_door(struct match *match, struct app *app, const struct waits *ready)
{
    struct peer caller;
    struct message greeting;
    if (!door_answer(&match->link.door, ready, &caller, &greeting))
        return false;
    struct offer offer = offer_of(match, app);
    if (greeting.kind == MESSAGE_HELLO && !greeting.hello.is_of_this_edition)
        peer_close_with(&caller, FAREWELL_EDITION);
    else if (greeting.kind != MESSAGE_HELLO || !offer_admits(&offer, greeting.hello.caller))
        peer_close_with(&caller, FAREWELL_REFUSED);
    else
        welcome(match, app, caller, offer_name_caller(&offer, greeting.hello.caller));
    return true;
}

static void hear_pulse(struct match *match, const struct pulse *pulse)
{
    /* Only a change counts, so that a choice which the level refuses is not tried for ever. */
    if (*pulse->choice.text && !text_equals(pulse->choice.text, match->link.heard.choice.text))
        match->choices[match_other_seat(match)] = pulse->choice;
    match->link.heard = *pulse;
    for (int seat = 0; seat < SEATS && match->link.is_guest; seat++)
        match->wins[seat] = pulse->wins[seat];
}

static void hear_farewell(struct match *match, struct app *app, enum farewell farewell)
{
    if (farewell == FAREWELL_REPLACED) {
        peer_close(&match->link.peer);
        match->parting = text_format("Your line was silent, so the match has gone on without you.");
        return;
    }
    match_lose_partner(match, app, ABSENCE_LEFT);
    if (farewell == FAREWELL_EDITION)
        match->parting = text_format(MATCH_OTHER_EDITION);
}

bool match_hear(struct match *match, struct app *app, const struct message *message)
{
    if (message->kind == MESSAGE_PULSE)
        hear_pulse(match, &message->pulse);
    else if (message->kind == MESSAGE_BYE)
        hear_farewell(match, app, message->farewell);
    return message->kind == MESSAGE_PULSE || message->kind == MESSAGE_BYE;
}

static enum stir hear_guest(struct match *match, struct app *app)
{
    struct link *link = &match->link;
    enum stir stir = STIR_NONE;
    struct message message;
    while (peer_take(&link->peer, &message, NULL)) {
        const struct entry *entry = &message.entry;
        if (message.kind == MESSAGE_SEAT && entry->kind == ENTRY_INPUT &&
            entry->seat == match_other_seat(match)) {
            link_queue_input(link, entry->input);
            stir = STIR_HURRY;
        } else if (!match_hear(match, app, &message)) {
            link->peer.state = PEER_FAULTY;
        }
    }
    return stir;
}

static void notice_absence(struct match *match, struct app *app)
{
    struct link *link = &match->link;
    bool is_silent = peer_is_silent(&link->peer, app->now) ||
                     (link->peer.state == PEER_OPEN && link->heard.mood == MOOD_AWAY);
    if (link->peer.state == PEER_GONE || link->peer.state == PEER_FAULTY)
        match_lose_partner(match, app,
                           link->peer.state == PEER_GONE ? ABSENCE_DROPPED : ABSENCE_FAULT);
    else if (is_silent && !link->absence)
        match_lose_partner(match, app, ABSENCE_SILENT);
    else if (!is_silent && link->absence == ABSENCE_SILENT)
        link->absence = ABSENCE_NONE;
    if (app->silence >= PEER_SILENCE)
        match->mood = MOOD_PAUSED;
}

/* All that the cards show of the other player. */
struct outlook {
    enum match_phase phase;
    enum mood mood;
    enum absence absence;
    int32_t watchers, wins[SEATS];
    struct word choice;
};

static struct outlook outlook_of(const struct match *match)
{
    return (struct outlook){match_phase(match),
                            match_other_mood(match),
                            match->link.absence,
                            match->link.heard.watchers,
                            {match->wins[0], match->wins[1]},
                            match->choices[match_other_seat(match)]};
}

static bool is_same_outlook(struct outlook a, struct outlook b)
{
    return a.phase == b.phase && a.mood == b.mood && a.absence == b.absence &&
           a.watchers == b.watchers && a.wins[0] == b.wins[0] && a.wins[1] == b.wins[1] &&
           text_equals(a.choice.text, b.choice.text);
}

enum stir match_attend(struct screen *screen, struct app *app, const struct waits *ready)
{
    struct match *match = (struct match *)screen;
    if (!match->is_remote || *match->parting.text)
        return STIR_NONE;
    struct outlook before = outlook_of(match);
    peer_listen(&match->link.peer, ready);
    enum stir stir = match->link.is_guest ? match_follow_host(match, app) : hear_guest(match, app);
    notice_absence(match, app);
    bool has_caller = answer_door(match, app, ready);
    match_follow_moods(match, app);
    match_obey_parting(match, app);
    bool is_changed =
        has_caller || *match->parting.text || !is_same_outlook(before, outlook_of(match));
    return stir == STIR_NONE && is_changed ? STIR_REDRAW : stir;
}
