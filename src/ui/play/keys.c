/* What keys do while a person plays. */

#include "ui/play/question.h"
#include "ui/play/session.h"

/* A tap of the rewind key goes back a second; held, it runs back at five times real speed. */
#define REWIND_TAP_TICKS TICKS_PER_SECOND
/* A last life is lost well before the game ends: a hero has first to fall, and lie. */
#define REWIND_GAME_OVER_TICKS (3 * TICKS_PER_SECOND)
#define REWIND_REPEAT_TICKS 10
#define REWIND_REPEAT_MS 110

static void use_cheat(struct session *session, struct app *app, enum cheat cheat)
{
    struct run *run = &session->run;
    const struct segment *segment = run->attempt.segment;
    if (cheat == CHEAT_TOGGLE)
        session_keep_score(session, app);
    if (!run_cheat(run, cheat, playfield_begin(&session->playfield, &run->attempt))) {
        app_ring(app, LOUDNESS_IMPORTANT);
        return;
    }
    playfield_end(&session->playfield, &run->attempt, app);
    if (run->attempt.segment != segment)
        session_open_level(session, app);
    session_notice_end(session, app);
}

static void rewind_run(struct session *session, struct app *app)
{
    bool is_held = session->is_rewinding && app->now - session->last_rewind <= REWIND_REPEAT_MS;
    session->last_rewind = app->now;
    session_keep_score(session, app);
    struct run *run = &session->run;
    const struct game *game = run->game;
    if (!is_held && run_reopen(run))
        race_reopen(&session->race);
    session->accepts_rewind = run_ranking(run) == RANKING_LEVEL_TIME;
    uint32_t ticks = is_held ? REWIND_REPEAT_TICKS : REWIND_TAP_TICKS;
    if (run_status(run) == RUN_GAME_OVER && run_ranking(run) == RANKING_CAMPAIGN)
        ticks = REWIND_GAME_OVER_TICKS;
    if (game->take_back)
        ticks = run_play(run)->tick - game->take_back(run->attempt.state);
    if (!run_rewind(run, ticks))
        return;
    session_settle_in(session);
    playfield_clear(&session->playfield);
    /* A game of turns waits for its player anyway. */
    session->is_rewinding = run->is_paused = !game->take_back;
}

static void ask_for_hint(struct session *session, struct app *app)
{
    session_keep_score(session, app);
    run_unrank(&session->run, RANK_BOT);
    hint_ask(&session->hint, &session->run.attempt);
}

static void perform(struct session *session, struct app *app, enum action action)
{
    if (action == ACTION_RETRY)
        session_new_game(session, app, session->run.index);
    else if (action == ACTION_REWIND)
        rewind_run(session, app);
    else if (action == ACTION_C)
        ask_for_hint(session, app);
    else
        use_cheat(session, app, (enum cheat)(action - ACTION_FIRST_CHEAT));
}

static bool would_cost(const struct session *session, enum action action)
{
    const struct run *run = &session->run;
    const struct play *play = run_play(run);
    bool is_ranked = run->rank == RANK_RANKED;
    if (action == ACTION_RETRY)
        return play->score > 0 && run->rank != RANK_CHEATS && !session->options.is_trial &&
               run_status(run) < RUN_GAME_OVER;
    if (action == ACTION_REWIND)
        return is_ranked && !session->accepts_rewind && (play->tick > 0 || run_can_reopen(run));
    if (action == ACTION_C)
        return is_ranked;
    return action == ACTION_FIRST_CHEAT + CHEAT_TOGGLE &&
           (is_ranked || (run->rank != RANK_CHEATS && play->score > 0));
}

static void request(struct session *session, struct app *app, enum action action)
{
    if (would_cost(session, action)) {
        session->question = QUESTION_COST;
        session->asked_for = action;
        session_let_go(session);
    } else {
        perform(session, app, action);
    }
}

static void answer(struct session *session, struct app *app, struct key key)
{
    enum question question = session->question;
    enum answer answer = question_hear(session, key);
    if (answer == ANSWER_NONE)
        return;
    if (answer == ANSWER_CONTINUE) {
        if (!resume_open_instead(app, session->saved.name.text, session->options.record_path,
                                 &session->is_giving_way))
            session_ask_before_replacing(session, app);
        return;
    }
    if (answer == ANSWER_NO && question != QUESTION_COST) {
        app_pop(app);
        return;
    }
    session->question = QUESTION_NONE;
    if (question == QUESTION_TAKEN)
        session_new_game(session, app, session->run.index);
    else if (question == QUESTION_COST && answer == ANSWER_YES && session_check_own(session))
        perform(session, app, session->asked_for);
}

static void resume_run(struct session *session)
{
    session->run.is_paused = false;
    session->is_rewinding = false;
}

static void steer(struct session *session, struct app *app, struct key key)
{
    /* A mouse that merely drifts must not start the clock. */
    if (key.kind == KEY_MOTION && session_is_waiting(session))
        return;
    playfield_skip_opening(&session->playfield);
    if (key.kind != KEY_PRESS) {
        session->mouse = key;
        steering_follow_mouse(&session->steering, &session->playfield.view, key);
    }
    if (key.action == ACTION_C && session->run.game->words.no_hint) {
        request(session, app, key.action);
        return;
    }
    if (key.action == ACTION_A)
        hint_drop(&session->hint);
    if (key.action == ACTION_PAUSE) {
        session_pause(&session->screen, app);
    } else if (key.code == KEY_CODE_ENTER && run_play(&session->run)->may_move_on) {
        struct attempt *attempt = &session->run.attempt;
        attempt_command(attempt, COMMAND_MOVE_ON, playfield_begin(&session->playfield, attempt));
        playfield_end(&session->playfield, attempt, app);
        session_notice_end(session, app);
    } else if (key.will_be_released || !playfield_is_holding(&session->playfield)) {
        steering_take_key(&session->steering, key);
    }
}

static void use_pause_menu(struct session *session, struct app *app, struct key key)
{
    switch (pause_menu_key(&session->pause_menu, key)) {
    case PAUSE_RESUME:
        resume_run(session);
        break;
    case PAUSE_RETRY:
        request(session, app, ACTION_RETRY);
        break;
    case PAUSE_SETTINGS:
        settings_open(app);
        break;
    case PAUSE_HELP:
        help_open(app, session->run.game, &session->run.attempt);
        break;
    case PAUSE_LEAVE:
        app_pop(app);
        break;
    case PAUSE_NONE:
        break;
    }
}

/* A button may still be held or hammered from play, so it is Enter that moves on. A click does too,
 * after a rest. */
static void use_card(struct session *session, struct app *app, struct key key)
{
    struct run *run = &session->run;
    bool is_click = key.kind == KEY_CLICK && key.action == ACTION_A;
    bool is_rested = app->now - session->last_button >= CARD_REST_MS;
    session->last_button = is_click ? app->now : session->last_button;
    if (key.code != KEY_CODE_ENTER && !(is_click && is_rested))
        return;
    if (session->parade.state) {
        session_end_parade(session);
        return;
    }
    enum after_card step = session_after_card(session);
    if (step == AFTER_EDITOR) {
        app_pop(app);
    } else if (step == AFTER_ENDING) {
        session->is_giving_way = true;
        ending_open(app, run, &session->card);
    } else if (step != AFTER_NEXT_LEVEL || run_status(run) != RUN_LEVEL_WON) {
        session_new_game(session, app,
                         step == AFTER_NEW_GAME ? run_find_restart(run)
                                                : run->index + (step == AFTER_NEXT_LEVEL));
    } else if (run_next_level(run)) {
        session_open_level(session, app);
    } else {
        session_keep_all(session, app); /* it has turned out to be the end */
    }
    session_show_faults(session, app);
}

void session_key(struct screen *screen, struct app *app, struct key key)
{
    struct session *session = (struct session *)screen;
    if (session->run.is_cheating)
        key.action = key.cheat_mode_action;
    /* While it stands still it saves nothing, and so would not notice by itself. */
    if (key.kind == KEY_PRESS && (session->run.is_paused || session->is_over) &&
        session->question == QUESTION_NONE && !session_check_own(session) &&
        key.action != ACTION_LEAVE)
        return;
    if (key.kind == KEY_RELEASE) {
        steering_take_key(&session->steering, key);
    } else if (key.kind == KEY_BLUR) {
        session_let_go(session);
        /* An author who turns to the editor wants to see the game go on. */
        if (!session->options.watches)
            session_pause(screen, app);
    } else if (session->question != QUESTION_NONE) {
        answer(session, app, key);
    } else if (key.action == ACTION_LEAVE) {
        app_pop(app);
    } else if (key.action == ACTION_HELP) {
        session_pause(screen, app);
        help_open(app, session->run.game, &session->run.attempt);
    } else if (key.code == KEY_CODE_TAB && session_may_choose(session)) {
        session->is_choosing = true;
        choices_open(app, &session->run);
    } else if (key.action == ACTION_RETRY || key.action == ACTION_REWIND ||
               (key.action >= ACTION_FIRST_CHEAT && key.action != ACTION_NONE)) {
        request(session, app, key.action);
    } else if (session->is_over) {
        use_card(session, app, key);
    } else if (session->is_rewinding && key.kind != KEY_MOTION) {
        resume_run(session);
        steer(session, app, key);
    } else if (session->run.is_paused && !session->is_rewinding) {
        use_pause_menu(session, app, key);
    } else if (!session->run.is_paused) {
        steer(session, app, key);
    }
}
