/* The guest's side of a match: playing what the host tells, and doubting all of it. */
#include <string.h>

#include "ui/match/match.h"
#include "ui/slice.h"

static bool go_live(struct match *match, struct app *app)
{
    struct link *link = &match->link;
    if (!link->has_game || link->is_live)
        return false;
    link->is_live = true;
    peer_allow(&link->peer, ALLOWANCE_PLAYER);
    match_forget_save(match, app);
    /* Whoever comes after the end has no score to enter. */
    match->is_over = run_play(&match->run)->outcome != OUTCOME_PLAYING;
    match->card = (struct card){.result = attempt_result(&match->run.attempt)};
    return true;
}

static bool take_seat(struct match *match, const struct welcome *welcome)
{
    if (match->link.has_game)
        return false;
    match->seat = welcome->seat;
    memcpy(match->sitters, welcome->sitters, sizeof match->sitters);
    return true;
}

static bool begin_level(struct match *match, struct app *app, const struct message *message)
{
    struct link *link = &match->link;
    bool is_begun = message->kind == MESSAGE_GAME ? match_new_game(match, app, &message->game)
                                                  : link->has_game && match_next_level(match, app);
    if (is_begun && !link->has_game)
        match_read_choices(match);
    link->has_game |= is_begun;
    link->follower = follower_start(&match->run.attempt);
    return is_begun;
}

static bool take_message(struct match *match, struct app *app, const struct message *message)
{
    struct link *link = &match->link;
    switch (message->kind) {
    case MESSAGE_WELCOME:
        return take_seat(match, &message->welcome);
    case MESSAGE_GAME:
    case MESSAGE_NEXT:
        return begin_level(match, app, message);
    case MESSAGE_LIVE:
        return go_live(match, app);
    default:
        return match_hear(match, app, message) ||
               (link->has_game &&
                follower_take(&link->follower, &match->run.attempt, message, NULL));
    }
}

static bool play_owed(struct match *match, struct app *app)
{
    struct follower *follower = &match->link.follower;
    struct attempt *attempt = &match->run.attempt;
    if (match->link.is_live) {
        match->countdown = 0;
        if (!follower_step(follower, attempt, playfield_begin(&match->playfield, attempt)))
            return false;
        match_show_tick(match, app);
    }
    for (int i = 0; !match->link.is_live && follower->owed && i < SLICE_TICKS; i++)
        if (!follower_step(follower, attempt, NULL))
            return false;
    return true;
}

enum stir match_follow_host(struct match *match, struct app *app)
{
    struct link *link = &match->link;
    enum stir stir = STIR_NONE;
    for (struct slice slice = slice_begin();
         link->peer.state == PEER_OPEN && slice_has_time(slice);) {
        struct message message = {MESSAGE_STEP, .count = 0};
        bool is_owing = link->follower.owed > 0;
        if (!is_owing && !peer_take(&link->peer, &message, NULL))
            break;
        if (!(is_owing ? play_owed(match, app) : take_message(match, app, &message)))
            link->peer.state = PEER_FAULTY;
        /* Its own tick, with the particles and the keys, then falls in step with the host's. */
        if (message.kind != MESSAGE_PULSE)
            stir = STIR_HURRY;
    }
    return stir;
}
