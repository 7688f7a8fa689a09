/* What keys and ticks do while a person plays. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/replays.h"
#include "ui/hint.h"
#include "ui/session.h"

/* A button still held from play must not dismiss the result. */
#define RESULT_GUARD_TICKS 30
#define FIREWORK_TICKS (3 * TICKS_PER_SECOND)
#define FIREWORK_GAP 15

/* A tap of the rewind key goes back a second; held, it runs back at five times real speed. */
#define REWIND_TAP_TICKS TICKS_PER_SECOND
#define REWIND_REPEAT_TICKS 10
#define REWIND_REPEAT_MS 70

/* So that a killed process loses less than 5 s. */
#define AUTOSAVE_TICKS (4 * TICKS_PER_SECOND)
/* A life lost after this long with no key is taken for a dropped line. */
#define ABSENCE_MS 3000

static void let_go(struct session *session)
{
    session->steering =
        steering_start(session->run.course.game->steering, session->steering_choice);
}

static void drop_hint(struct session *session)
{
    free(session->hint);
    session->hint = NULL;
}

static void settle_in(struct session *session)
{
    drop_hint(session);
    let_go(session);
    session->is_over = false;
    session->is_rewinding = false;
}

static void open_game(struct session *session, struct app *app)
{
    struct board board = board_of(&session->run);
    size_t count;
    const struct score *best = scores_of(&app->store->scores, &board, &count);
    session->best = best ? best->value : 0;
    if (!session->run.is_paused)
        session->run.game_id = rng_next(&app->chance);
    ghost_close(&session->ghost);
    if (best && board.is_timed)
        ghost_open(&session->ghost, app->store, best);
}

static void open_level(struct session *session, struct app *app)
{
    const struct run *run = &session->run;
    const struct recording *recording = &run->recording;
    bool is_retry = recording->count > 1 &&
                    recording->segments[recording->count - 2]->level == run->attempt.segment->level;
    if (run->first_segment + 1 == recording->count || run->is_paused)
        open_game(session, app);
    settle_in(session);
    theatre_open_level(&session->theatre, app);
    if (session_is_waiting(session) && !is_retry)
        theatre_show_off(&session->theatre, app);
}

static void keep_result(struct session *session, struct app *app)
{
    session->place = store_add_score(app->store, &session->run);
}

static void save_run(struct session *session, struct app *app)
{
    session->ticks_unsaved = 0;
    /* An author's trials must not push out the run that they have saved as a player. */
    if (session->options.watches || session->is_superseded)
        return;
    session->is_superseded = !store_save_run(app->store, &session->run, &session->claim);
    if (session->is_superseded)
        app_notify(
            app, "This game is being played in another terminal, so this run is no longer saved.");
}

static void keep_run(struct session *session, struct app *app)
{
    keep_result(session, app);
    save_run(session, app);
    if (!session->is_superseded)
        store_keep_last(app->store, &session->run);
}

static void notice_end(struct session *session, struct app *app)
{
    const struct run *run = &session->run;
    bool is_over = run_play(run)->outcome != OUTCOME_PLAYING;
    if (is_over && !session->is_over) {
        if (run_play(run)->outcome == OUTCOME_WON && run->rank != RANK_CHEATS)
            store_mark_cleared(app->store, run);
        keep_run(session, app);
        session->ticks_over = 0;
    }
    session->is_over = is_over;
}

static void new_game(struct session *session, struct app *app, size_t level)
{
    keep_result(session, app);
    store_keep_last(app->store, &session->run);
    store_forget_run(app->store, &session->run, &session->claim);
    session->kit->layers.difficulty = app->request.difficulty;
    if (run_new_game(&session->run, level, app_next_seed(app)))
        open_level(session, app);
}

static void use_cheat(struct session *session, struct app *app, enum cheat cheat)
{
    struct run *run = &session->run;
    const struct segment *segment = run->attempt.segment;
    if (cheat == CHEAT_TOGGLE)
        keep_result(session, app);
    if (!run_cheat(run, cheat, theatre_begin(&session->theatre, &run->attempt))) {
        app_ring(app, LOUDNESS_IMPORTANT);
        return;
    }
    theatre_end(&session->theatre, &run->attempt, app);
    if (run->attempt.segment != segment)
        open_level(session, app);
    notice_end(session, app);
}

static void rewind_run(struct session *session, struct app *app)
{
    bool is_held = session->is_rewinding && app->now - session->last_rewind <= REWIND_REPEAT_MS;
    session->last_rewind = app->now;
    keep_result(session, app);
    struct run *run = &session->run;
    const struct game *game = run->course.game;
    uint32_t ticks = is_held ? REWIND_REPEAT_TICKS : REWIND_TAP_TICKS;
    if (game->take_back)
        ticks = run_play(run)->tick - game->take_back(run->attempt.state);
    if (!run_rewind(run, ticks))
        return;
    settle_in(session);
    theatre_clear(&session->theatre);
    /* A game of turns waits for its player anyway. */
    session->is_rewinding = run->is_paused = !game->take_back;
}

static void ask_for_hint(struct session *session, struct app *app)
{
    keep_result(session, app);
    run_unrank(&session->run, RANK_BOT);
    drop_hint(session);
    session->hint = hint_find(&session->run.attempt);
    if (!session->hint)
        app_notify(app, "The bot sees no good shot just now.");
}

static void perform(struct session *session, struct app *app, enum action action)
{
    if (action == ACTION_RETRY)
        new_game(session, app, session->run.index);
    else if (action == ACTION_REWIND)
        rewind_run(session, app);
    else if (action == ACTION_C)
        ask_for_hint(session, app);
    else
        use_cheat(session, app, (enum cheat)(action - ACTION_FIRST_CHEAT));
}

static bool would_cost(const struct run *run, enum action action)
{
    const struct play *play = run_play(run);
    bool is_ranked = run->rank == RANK_RANKED;
    if (action == ACTION_RETRY)
        return play->score > 0 && run->rank != RANK_CHEATS && run_status(run) < RUN_GAME_OVER;
    if (action == ACTION_REWIND || action == ACTION_C)
        return is_ranked && (action == ACTION_C || run_was_played(run));
    return action == ACTION_FIRST_CHEAT + CHEAT_TOGGLE &&
           (is_ranked || (run->rank != RANK_CHEATS && play->score > 0));
}

static void request(struct session *session, struct app *app, enum action action)
{
    if (would_cost(&session->run, action)) {
        session->question = action;
        let_go(session);
    } else {
        perform(session, app, action);
    }
}

static void answer(struct session *session, struct app *app, struct key key)
{
    enum action question = session->question;
    /* The same key again is a yes, unless it is the one that players hold down. */
    bool is_again = key.action == question && question != ACTION_REWIND;
    if (key.code == 'y' || key.code == 'Y' || key.code == KEY_CODE_ENTER || is_again) {
        session->question = ACTION_NONE;
        perform(session, app, question);
    } else if (key.code == 'n' || key.code == 'N' || key_is_back(key) ||
               key.action == ACTION_PAUSE) {
        session->question = ACTION_NONE;
    }
}

static void pause_run(struct screen *screen, struct app *app)
{
    struct session *session = (struct session *)screen;
    if (run_status(&session->run) == RUN_PLAYING) {
        session->pause_menu.selected = PAUSE_RESUME;
        save_run(session, app);
    }
    session->run.is_paused = true;
    let_go(session);
}

static void resume_run(struct session *session)
{
    session->run.is_paused = false;
    session->is_rewinding = false;
}

/* The tile under a still mouse changes as the view scrolls, so this is done for every tick too. */
static void follow_mouse(struct session *session)
{
    const struct view *view = &session->theatre.view;
    if (view->scale.x)
        steering_point(&session->steering,
                       view_to_tiles(view, session->mouse.column - view->field.column,
                                     session->mouse.row - view->field.row));
}

static void steer(struct session *session, struct app *app, struct key key)
{
    /* A mouse that merely drifts must not start the clock. */
    if (key.kind == KEY_MOTION && session_is_waiting(session))
        return;
    theatre_skip_opening(&session->theatre);
    if (key.kind != KEY_PRESS) {
        session->mouse = key;
        follow_mouse(session);
    }
    if (key.action == ACTION_C && session->run.course.game->has_hints) {
        request(session, app, key.action);
        return;
    }
    if (key.action == ACTION_A)
        drop_hint(session);
    if (key.kind == KEY_CLICK && key.button >= MOUSE_WHEEL_UP)
        key.action = key.button == MOUSE_WHEEL_UP ? ACTION_B : ACTION_C;
    if (key.action == ACTION_PAUSE) {
        pause_run(&session->screen, app);
    } else if (key.code == KEY_CODE_ENTER && run_play(&session->run)->may_move_on) {
        struct attempt *attempt = &session->run.attempt;
        attempt_command(attempt, COMMAND_MOVE_ON, theatre_begin(&session->theatre, attempt));
        theatre_end(&session->theatre, attempt, app);
        notice_end(session, app);
    } else if (key.will_be_released) {
        steering_hold(&session->steering, key.action, true);
    } else if (!theatre_is_holding(&session->theatre)) {
        steering_press(&session->steering, key.action);
    }
}

static void use_pause_menu(struct session *session, struct app *app, struct key key)
{
    if (key.action == ACTION_PAUSE || key.code == KEY_CODE_ESCAPE) {
        resume_run(session);
        return;
    }
    if (menu_key(&session->pause_menu, PAUSE_LINES, key) != MENU_CHOSEN)
        return;
    switch ((enum pause_line)session->pause_menu.selected) {
    case PAUSE_RETRY:
        request(session, app, ACTION_RETRY);
        break;
    case PAUSE_SETTINGS:
        settings_open(app);
        break;
    case PAUSE_HELP:
        help_open(app, session->run.course.game);
        break;
    case PAUSE_LEAVE:
        app_pop(app);
        break;
    default:
        resume_run(session);
        break;
    }
}

static void use_result(struct session *session, struct app *app, struct key key)
{
    bool is_guarded = key.code != KEY_CODE_ENTER && session->ticks_over < RESULT_GUARD_TICKS;
    if (!key_is_confirm(key) || is_guarded)
        return;
    if (run_status(&session->run) != RUN_LEVEL_WON)
        new_game(session, app,
                 session->run.course.game->ranking == RANKING_CAMPAIGN ? 0 : session->run.index);
    else if (run_next_level(&session->run))
        open_level(session, app);
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct session *session = (struct session *)screen;
    if (key.kind == KEY_RELEASE) {
        steering_hold(&session->steering, key.action, false);
    } else if (key.kind == KEY_BLUR) {
        let_go(session);
        /* An author who turns to the editor wants to see the game go on. */
        if (!session->options.watches)
            pause_run(screen, app);
    } else if (session->question != ACTION_NONE) {
        answer(session, app, key);
    } else if (key.action == ACTION_LEAVE) {
        app_pop(app);
    } else if (key.action == ACTION_HELP) {
        pause_run(screen, app);
        help_open(app, session->run.course.game);
    } else if (key.code == KEY_CODE_TAB && session_may_choose(session)) {
        session->is_choosing = true;
        choices_open(app, session->run.stage);
    } else if (key.action == ACTION_RETRY || key.action == ACTION_REWIND ||
               (key.action >= ACTION_FIRST_CHEAT && key.action != ACTION_NONE)) {
        request(session, app, key.action);
    } else if (session->is_over) {
        use_result(session, app, key);
    } else if (session->is_rewinding && key.kind != KEY_MOTION) {
        resume_run(session);
        steer(session, app, key);
    } else if (session->run.is_paused && !session->is_rewinding) {
        use_pause_menu(session, app, key);
    } else if (!session->run.is_paused) {
        steer(session, app, key);
    }
}

static bool is_alive(const struct session *session)
{
    enum run_status status = run_status(&session->run);
    if (session->question != ACTION_NONE || status == RUN_PAUSED)
        return false;
    if (theatre_is_moving(&session->theatre))
        return true;
    if (session->is_over)
        return session->ticks_over < (status == RUN_VICTORY ? FIREWORK_TICKS : RESULT_GUARD_TICKS);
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
    return session->question == ACTION_NONE && run_status(&session->run) == RUN_PLAYING;
}

static void watch_files(struct session *session, struct app *app)
{
    const struct segment *segment = session->run.attempt.segment;
    if (!watcher_tick(&session->watcher, session->kit, &session->run))
        return;
    if (session->run.attempt.segment != segment)
        open_level(session, app);
    app_notify(app, session->watcher.warnings.size ? session->watcher.warnings.bytes : "");
}

static void launch_firework(struct session *session, struct app *app)
{
    static const struct event_kind firework = {.name = "firework", .flourishes = FLOURISH_BLAST};
    struct theatre *theatre = &session->theatre;
    struct rng *rng = &theatre->particles.rng;
    if (!theatre->view.scale.x)
        return;
    int column = rng_between(rng, 0, theatre->view.field.columns);
    int row = rng_between(rng, 0, theatre->view.field.rows);
    struct event event = {.kind = &firework,
                          .place = view_to_tiles(&theatre->view, column, row),
                          .style = (unsigned)rng_between(rng, STYLE_LOGO_1, STYLE_LOGO_5)};
    theatre_show(theatre, &event, app);
}

static void on_tick(struct screen *screen, struct app *app)
{
    struct session *session = (struct session *)screen;
    struct run *run = &session->run;
    if (session->options.watches)
        watch_files(session, app);
    if (!is_alive(session))
        return;
    theatre_tick(&session->theatre);
    if (theatre_is_holding(&session->theatre))
        return;
    if (session->is_over) {
        if (run_status(run) == RUN_VICTORY && session->ticks_over < FIREWORK_TICKS &&
            session->ticks_over % FIREWORK_GAP == 0)
            launch_firework(session, app);
        session->ticks_over++;
        return;
    }
    const struct segment *segment = run->attempt.segment;
    if (session->steering.has_pointer && session->theatre.view.scrolls)
        follow_mouse(session);
    struct input input = steering_next(&session->steering);
    if (session_is_waiting(session) && input_is_idle(input))
        return;
    if (session->columns)
        run_fit_view(run, session->columns);
    run_step(run, input, theatre_begin(&session->theatre, &run->attempt));
    theatre_end(&session->theatre, &run->attempt, app);
    if (theatre_is_holding(&session->theatre))
        let_go(session);
    if (run_play(run)->halts)
        steering_halt(&session->steering);
    if (run->attempt.segment != segment) {
        open_level(session, app);
        app_notify(app, "That brick sent you back.");
    }
    if (theatre_is_holding(&session->theatre) && is_steered(screen) &&
        app->now - app->last_key >= ABSENCE_MS) {
        theatre_clear(&session->theatre);
        pause_run(screen, app);
    } else if (++session->ticks_unsaved >= AUTOSAVE_TICKS) {
        save_run(session, app);
    }
    notice_end(session, app);
}

static const struct theme *theme_of(const struct screen *screen)
{
    return &((const struct session *)screen)->run.stage->theme;
}

/* The player may have made other choices, or changed the palette in the settings. */
static void on_uncover(struct screen *screen, struct app *app)
{
    struct session *session = (struct session *)screen;
    const char *choices = store_choices(app->store, session->run.course.game);
    if (session->is_choosing && strcmp(choices, session->kit->choices) != 0) {
        kit_choose(session->kit, choices);
        new_game(session, app, session->run.index);
    }
    session->is_choosing = false;
    session->steering_choice = app->store->config.input.steering;
    let_go(session);
    if (session->kit->layers.palette == app->request.palette)
        return;
    session->kit->layers.palette = app->request.palette;
    run_repaint(&session->run);
}

static void on_close(struct screen *screen, struct app *app)
{
    struct session *session = (struct session *)screen;
    keep_run(session, app);
    if (session->options.record_path)
        replays_export(session->options.record_path, run_recording(&session->run), &app->failure);
    watcher_free(&session->watcher);
    ghost_close(&session->ghost);
    drop_hint(session);
    theatre_free(&session->theatre);
    run_close(&session->run);
    kit_free(session->kit);
}

static void push_session(struct app *app, struct kit *kit, struct run run,
                         struct play_options options)
{
    static const struct screen_type type = {.key = on_key,
                                            .draw = session_draw,
                                            .theme = theme_of,
                                            .is_moving = is_moving,
                                            .tick = on_tick,
                                            .is_steered = is_steered,
                                            .interrupt = pause_run,
                                            .uncover = on_uncover,
                                            .close = on_close};
    struct session *session = memory_zeroed(1, sizeof *session);
    session->screen.type = &type;
    session->kit = kit;
    session->run = run;
    session->options = options;
    session->question = ACTION_NONE;
    session->steering_choice = app->store->config.input.steering;
    session->claim = claim_look(app->store->home,
                                replays_saved_name(run.course.game, run.course.is_campaign).text,
                                rng_next(&app->chance));
    if (run.is_paused) /* it is continued, so whoever had it must leave it alone from now on */
        save_run(session, app);
    if (options.watches)
        watcher_start(&session->watcher, kit);
    open_level(session, app);
    if (run.is_paused)
        theatre_clear(&session->theatre);
    session->is_over = run_play(&run)->outcome != OUTCOME_PLAYING;
    app_push(app, &session->screen);
}

bool play_open(struct app *app, struct kit *kit, struct play_options options,
               struct diagnostics *diag)
{
    struct run run;
    kit_choose(kit, store_choices(app->store, kit->course.game));
    if (!run_open(&run, kit->course, options.level, app_next_seed(app), diag)) {
        kit_free(kit);
        return false;
    }
    push_session(app, kit, run, options);
    struct phrase saved = replays_saved_name(kit->course.game, true);
    if (kit->course.is_campaign && !options.watches && app->depth == 1 &&
        home_written_at(app->store->home->data, saved.text))
        app_notify(app, "Playing replaces your saved run. To continue that instead, leave now and "
                        "start ricotty with no arguments.");
    return true;
}

bool play_continue(struct app *app, const char *name, struct diagnostics *diag)
{
    struct recording saved;
    if (!replays_load(app->store->home, name, app->games, &saved, diag))
        return false;
    struct kit *kit = kit_open_recorded(&saved, app->request, app->store->home, diag);
    struct run run;
    if (kit)
        kit_choose(kit, store_choices(app->store, saved.game));
    bool is_open = kit && run_resume(&run, kit->course, &saved, diag);
    if (is_open) {
        app->request.difficulty = kit->layers.difficulty; /* so that a retry stays on it */
        push_session(app, kit, run, (struct play_options){0});
    } else {
        kit_free(kit);
    }
    recording_free(&saved);
    return is_open;
}
