/* The screen where a person plays: how it opens and closes, and what a tick does. */
#include <string.h>

#include "base/memory.h"
#include "store/replays.h"
#include "ui/menus/saves.h"
#include "ui/play/session.h"

/* A life lost after this long with no key is taken for a dropped line. */
#define ABSENCE_MS 3000
#define RANKED_SEND_BACKS 1

static bool is_alive(const struct session *session)
{
    enum run_status status = run_status(&session->run);
    if (session->question != QUESTION_NONE || status == RUN_PAUSED)
        return false;
    if (playfield_is_moving(&session->playfield) || session->hint.is_thinking ||
        session->parade.state || session_retries_itself(session))
        return true;
    if (session->is_over)
        return false;
    return !(run_play(&session->run)->is_at_rest || session_is_waiting(session)) ||
           !steering_is_settled(&session->steering);
}

static bool is_moving(const struct screen *screen)
{
    const struct session *session = (const struct session *)screen;
    return session->options.watches || is_alive(session);
}

static bool is_steered(const struct screen *screen)
{
    const struct session *session = (const struct session *)screen;
    return session->question == QUESTION_NONE && run_status(&session->run) == RUN_PLAYING;
}

static void watch_files(struct session *session, struct app *app)
{
    const struct segment *segment = session->run.attempt.segment;
    if (!reloader_tick(&session->reloader, session->setup, &session->run))
        return;
    hint_drop(&session->hint); /* it was thinking about the level that has just gone */
    if (session->run.attempt.segment != segment)
        session_open_level(session, app);
    app_notify(app, buffer_text(&session->reloader.warnings));
}

/* The level comes back whole while the score stays, so there would be no end to its points. */
static void go_back(struct session *session, struct app *app)
{
    struct run *run = &session->run;
    bool ends_rank = run->rank == RANK_RANKED && run_count_send_backs(run) > RANKED_SEND_BACKS;
    session_open_level(session, app);
    if (ends_rank) {
        session_keep_score(session, app);
        run_unrank(run, RANK_LOOP);
    }
    app_notify(
        app, text_format(
                 "%s%s", run->game->words.sent_back,
                 ends_rank ? " Your score so far stands, but the rest of this run is not ranked."
                 : run->rank == RANK_RANKED ? " Once more, and the rest of this run is not ranked."
                                            : "")
                 .text);
}

static void play_tick(struct screen *screen, struct app *app)
{
    struct session *session = (struct session *)screen;
    struct run *run = &session->run;
    if (session->options.watches)
        watch_files(session, app);
    if (!is_alive(session))
        return;
    if (!hint_think(&session->hint))
        app_notify(app, run->game->words.no_hint);
    playfield_tick(&session->playfield);
    if (playfield_is_holding(&session->playfield))
        return;
    if (session->is_over) {
        session_follow_end(session, app);
        return;
    }
    const struct segment *segment = run->attempt.segment;
    /* The tile under a still mouse changes as the view scrolls. */
    if (session->steering.has_pointer && session->playfield.view.scrolls)
        steering_follow_mouse(&session->steering, &session->playfield.view, session->mouse);
    struct input input = steering_next(&session->steering);
    if (session_is_waiting(session) && input_is_idle(input))
        return;
    if (session->columns && !session->options.is_trial)
        run_fit_view(run, session->columns);
    run_step(run, input, playfield_begin(&session->playfield, &run->attempt));
    playfield_end(&session->playfield, &run->attempt, app);
    race_note(&session->race, run);
    if (playfield_is_holding(&session->playfield))
        session_let_go(session);
    if (run_play(run)->halts)
        steering_halt(&session->steering);
    if (run->attempt.segment != segment)
        go_back(session, app);
    if (playfield_is_holding(&session->playfield) && is_steered(screen) &&
        app->now - app->last_key >= ABSENCE_MS) {
        playfield_clear(&session->playfield);
        session_pause(screen, app);
        session->seems_absent = true;
    } else {
        session->ticks_unsaved++;
    }
    session_notice_end(session, app);
}

/* A kill or a second window must not give a lost rank back, and a game at rest gets no ticks. */
static void autosave(struct session *session, struct app *app)
{
    bool has_new_rank = session->run.rank != session->saved_rank;
    if (has_new_rank || session->ticks_unsaved >= SAVED_RUN_GAP_TICKS ||
        (session->ticks_unsaved && !is_alive(session)))
        session_save(session, app, has_new_rank);
}

static void on_tick(struct screen *screen, struct app *app)
{
    play_tick(screen, app);
    autosave((struct session *)screen, app);
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    session_key(screen, app, key);
    autosave((struct session *)screen, app);
}

static const struct theme *theme_of(const struct screen *screen)
{
    return &((const struct session *)screen)->run.level->theme;
}

static struct stage stage_of(struct screen *screen)
{
    struct session *session = (struct session *)screen;
    return (struct stage){.run = &session->run,
                          .is_paused =
                              session->run.is_paused || session->question != QUESTION_NONE};
}

/* The player may have made other choices, or changed the palette in the settings. */
static void on_uncover(struct screen *screen, struct app *app)
{
    struct session *session = (struct session *)screen;
    if (session->is_giving_way) {
        app_pop(app);
        return;
    }
    if (session->question == QUESTION_REPLACE) /* the saved run may have been set aside */
        session_ask_before_replacing(session, app);
    const char *choices = store_choices(app->store, session->run.course);
    if (session->is_choosing && strcmp(choices, session->setup->choices) != 0) {
        setup_choose(session->setup, choices);
        session_new_game(session, app, session->run.index);
    }
    session->is_choosing = false;
    session->steering_choice = app->store->config.input.steering;
    session_let_go(session);
    if (setup_repaint(session->setup, &session->run, app->request.palette))
        hint_drop(&session->hint); /* it was thinking about the level that has just gone */
}

static void on_close(struct screen *screen, struct app *app)
{
    struct session *session = (struct session *)screen;
    if (!session->is_over) /* else it was all kept when the level ended */
        session_keep_all(session, app);
    if (!run_is_finished(&session->run) && session->question != QUESTION_TAKEN &&
        !session->options.is_trial)
        store_keep_last(app->store, &session->run);
    store_leave_run(app->store, &session->saved);
    if (session->options.record_path && session->question != QUESTION_REPLACE)
        replays_export(session->options.record_path, run_recording(&session->run), &app->failure);
    reloader_free(&session->reloader);
    race_free(&session->race);
    session_end_parade(session);
    hint_drop(&session->hint);
    playfield_free(&session->playfield);
    run_close(&session->run);
    setup_free(session->setup);
}

static struct session *push_session(struct app *app, struct setup *setup, struct run run,
                                    struct play_options options)
{
    static const struct screen_type type = {.key = on_key,
                                            .draw = session_draw,
                                            .theme = theme_of,
                                            .is_moving = is_moving,
                                            .tick = on_tick,
                                            .is_steered = is_steered,
                                            .interrupt = session_pause,
                                            .stage = stage_of,
                                            .uncover = on_uncover,
                                            .close = on_close};
    struct session *session = memory_zeroed(1, sizeof *session);
    session->screen.type = &type;
    session->setup = setup;
    session->run = run;
    session->options = options;
    session->saved = saved_run_none(app->store->home->data);
    session->saved_rank = run.rank;
    session->steering_choice = app->store->config.input.steering;
    if (options.watches)
        reloader_start(&session->reloader, setup);
    app_push(app, &session->screen);
    return session;
}

void session_ask_before_replacing(struct session *session, struct app *app)
{
    session->question = QUESTION_NONE;
    saved_run_close(&session->saved);
    const char *folder = app->store->home->data;
    struct phrase name = saved_run_find(folder, session->run.course);
    struct diagnostics diag = {0};
    struct recording saved;
    if (*name.text && saved_run_load_or_set_aside(folder, name.text, app->games, &saved, &diag)) {
        session->question = QUESTION_REPLACE;
        session->about_saved = saves_describe(&saved);
        saved_run_aim_at(&session->saved, name.text, false);
        playfield_clear(&session->playfield);
        recording_free(&saved);
    }
    store_keep_trouble(app->store, &diag);
}

bool play_open(struct app *app, struct setup *setup, struct play_options options,
               struct diagnostics *diag)
{
    struct run run;
    setup_choose(setup, store_choices(app->store, &setup->course));
    if (!setup_start(setup, &run, options.level, app_next_seed(app), diag)) {
        setup_free(setup);
        return false;
    }
    struct session *session = push_session(app, setup, run, options);
    session_open_level(session, app);
    if (!options.watches && !options.is_trial)
        session_ask_before_replacing(session, app);
    return true;
}

void play_open_named(struct app *app, const struct game *game, const char *course)
{
    struct diagnostics diag = {0};
    struct setup *setup = setup_open_named(app_setup_source(app), game, course, &diag);
    if (!setup || !play_open(app, setup, (struct play_options){0}, &diag))
        app_report(app, &diag);
    diag_free(&diag);
}

void play_continue(struct app *app, struct setup *setup, struct run run, struct saved_run saved,
                   const char *record_path)
{
    if (setup->course.purpose != PURPOSE_DAILY)
        app->request.difficulty = setup->layers.difficulty; /* so that a retry stays on it */
    struct session *session =
        push_session(app, setup, run, (struct play_options){.record_path = record_path});
    session->saved = saved;
    session_open_resumed(session, app);
    /* Whoever had it must leave it alone from now on. */
    if (session_check_own(session))
        store_save_run(app->store, &session->saved, &session->run, true);
    session_notice_end(session, app);
}
