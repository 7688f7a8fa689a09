/* Watching another session as it is played. This process plays the run again from its inputs, so
 * the picture is of the watcher's own size and look. */
#include "base/memory.h"
#include "run/follower.h"
#include "run/replay.h"
#include "ui/playfield/playfield.h"
#include "ui/screens.h"
#include "ui/slice.h"
#include "ui/watch/screening.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

/* In milliseconds. While ticks come, they move the particles too, so the watcher needs no clock of
 * its own. This long after the last, it does. */
#define FLOW_TIME 150
/* Any more that are owed are the past, and go by unseen. */
#define MOST_SHOWN_TICKS 20

struct live {
    struct screen screen;
    struct visit visit;
    struct peer peer;
    struct screening film; /* of the attempt in play */
    bool has_film, is_seeking;
    struct follower follower;
    struct playfield playfield;
    enum mood mood;
    uint64_t flows_until; /* 0 once it has stopped */
    struct phrase badge;
};

static bool take_replay(struct live *live, const struct app *app, struct source replay)
{
    struct diagnostics unwanted = {0};
    struct recording recording;
    screening_close(&live->film);
    playfield_free(&live->playfield);
    live->playfield = (struct playfield){.is_silent = true};
    enum replay_status status = replay_read(&recording, app->games, replay, &unwanted);
    live->has_film = status != REPLAY_BROKEN &&
                     screening_open(&live->film, app, &recording, &unwanted) &&
                     status == REPLAY_SOUND && live->film.recording.count == 1;
    live->is_seeking = live->has_film;
    diag_free(&unwanted);
    return live->has_film;
}

static bool seek_on(struct live *live)
{
    struct attempt *attempt = &live->film.replayer.attempt;
    live->is_seeking = !attempt_seek_toward(attempt, UINT32_MAX, SLICE_TICKS);
    live->follower = follower_start(attempt);
    return !attempt->has_diverged;
}

static bool is_moving(const struct screen *screen)
{
    const struct live *live = (const struct live *)screen;
    return playfield_is_holding(&live->playfield) ||
           (!live->flows_until && playfield_is_moving(&live->playfield));
}

static void on_tick(struct screen *screen, struct app *app)
{
    (void)app;
    playfield_tick(&((struct live *)screen)->playfield);
}

static bool play_owed(struct live *live, struct app *app)
{
    struct attempt *attempt = &live->film.replayer.attempt;
    live->flows_until = app->now + FLOW_TIME;
    if (live->follower.owed > MOST_SHOWN_TICKS)
        return follower_step(&live->follower, attempt, NULL);
    playfield_tick(&live->playfield);
    bool is_played =
        follower_step(&live->follower, attempt, playfield_begin(&live->playfield, attempt));
    playfield_end(&live->playfield, attempt, app);
    return is_played;
}

static struct phrase explain_farewell(const struct live *live, enum farewell farewell)
{
    return text_format(farewell == FAREWELL_REFUSED   ? "%s is not taking watchers just now."
                       : farewell == FAREWELL_EDITION ? "%s is in another version of ricotty."
                                                      : "%s has left.",
                       live->visit.name);
}

static void end(struct live *live, struct app *app, struct phrase why)
{
    peer_close(&live->peer);
    app_notify(app, why.text);
    app_pop(app);
}

static bool take_message(struct live *live, struct app *app, const struct message *message,
                         struct source replay)
{
    if (message->kind == MESSAGE_REPLAY)
        return take_replay(live, app, replay);
    if (message->kind == MESSAGE_BYE)
        end(live, app, explain_farewell(live, message->farewell));
    else if (message->kind == MESSAGE_PULSE)
        live->mood = message->pulse.mood;
    else
        return live->has_film &&
               follower_take(&live->follower, &live->film.replayer.attempt, message, NULL);
    return true;
}

static bool has_work(const struct live *live)
{
    return live->has_film && (live->is_seeking || live->follower.owed);
}

static void prepare(struct screen *screen, struct app *app, struct waits *waits)
{
    struct live *live = (struct live *)screen;
    (void)app;
    peer_prepare(&live->peer, waits);
    if (has_work(live) || live->flows_until)
        waits_add_deadline(waits, has_work(live) ? waits->now : live->flows_until);
}

static enum stir attend(struct screen *screen, struct app *app, const struct waits *ready)
{
    struct live *live = (struct live *)screen;
    enum stir stir = STIR_NONE;
    struct message message;
    struct source replay = {0};
    peer_listen(&live->peer, ready);
    for (struct slice slice = slice_begin();
         live->peer.state == PEER_OPEN && slice_has_time(slice) &&
         (has_work(live) || peer_take(&live->peer, &message, &replay));
         stir = STIR_REDRAW) {
        bool is_sound = !has_work(live)    ? take_message(live, app, &message, replay)
                        : live->is_seeking ? seek_on(live)
                                           : play_owed(live, app);
        if (!is_sound)
            live->peer.state = PEER_FAULTY;
    }
    if (app->now >= live->flows_until)
        live->flows_until = 0;
    if (live->peer.state <= PEER_OPEN)
        return stir;
    end(live, app,
        live->peer.state == PEER_GONE
            ? explain_farewell(live, FAREWELL_LEFT)
            : text_format("%s's game cannot be followed.", live->visit.name));
    return STIR_REDRAW;
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    (void)screen;
    if (key_is_back(key))
        app_pop(app);
}

/* "" while play goes on. */
static struct phrase describe_lull(const struct live *live)
{
    const char *name = live->visit.name;
    if (live->mood == MOOD_AWAY)
        return text_format("%s is in the menus. Stay, and see their next game.", name);
    if (!live->has_film || live->is_seeking)
        return text_format("Tuning in...");
    const struct attempt *attempt = &live->film.replayer.attempt;
    const struct game *game = attempt->level->game;
    enum outcome outcome = attempt_play(attempt)->outcome;
    if (outcome == OUTCOME_PLAYING || playfield_is_holding(&live->playfield))
        return text_format("%s", live->mood == MOOD_PAUSED ? "Paused" : "");
    if (!game->match || game->match->is_cooperative)
        return text_format(outcome == OUTCOME_WON ? "Level cleared" : "Game over");
    int winner = game_judge(game, attempt->state, attempt->level->layout).winner;
    return winner == SEAT_NEITHER ? text_format("A draw")
                                  : text_format("%s wins", run_scene(attempt).names[winner]);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct live *live = (struct live *)screen;
    const struct attempt *attempt = &live->film.replayer.attempt;
    if (live->has_film && !live->is_seeking)
        playfield_draw(&live->playfield, attempt, run_scene(attempt), app, canvas);
    struct phrase lull = describe_lull(live);
    if (*lull.text)
        widget_word(canvas, canvas_area(canvas), lull.text);
    live->badge = text_format("LIVE: %s", live->visit.name);
    footer->badge = live->badge.text;
    footer_add_action(footer, ACTION_LEAVE, "back to the lobby");
}

static const struct theme *theme_of(const struct screen *screen)
{
    const struct live *live = (const struct live *)screen;
    return live->has_film ? &live->film.replayer.level->theme : NULL;
}

static void on_close(struct screen *screen, struct app *app)
{
    struct live *live = (struct live *)screen;
    (void)app;
    peer_close(&live->peer);
    playfield_free(&live->playfield);
    screening_close(&live->film);
}

void live_open(struct app *app, const struct visit *visit)
{
    static const struct screen_type type = {.key = on_key,
                                            .draw = draw,
                                            .theme = theme_of,
                                            .is_moving = is_moving,
                                            .tick = on_tick,
                                            .prepare = prepare,
                                            .attend = attend,
                                            .close = on_close};
    struct live *live = memory_zeroed(1, sizeof *live);
    live->screen.type = &type;
    live->visit = *visit;
    live->mood = MOOD_PLAYING;
    live->peer = door_knock(app->store->home->shared, VISITS_FOLDER, visit->door, app->now);
    peer_allow(&live->peer, ALLOWANCE_WATCHED);
    peer_send(&live->peer, (struct message){MESSAGE_HELLO,
                                            .hello.caller = sitter_of(app->store->player, false)});
    app_push(app, &live->screen);
}
