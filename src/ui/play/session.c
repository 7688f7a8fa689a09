#include "ui/play/session.h"

#include <stdlib.h>

#include "store/calendar.h"
#include "store/replays.h"
#include "store/telling.h"
#include "ui/menus/options.h"

void session_let_go(struct session *session)
{
    session->steering = steering_start(session->run.game->steering, session->steering_choice);
}

void session_end_parade(struct session *session)
{
    attempt_close(&session->parade);
    session->parade = (struct attempt){0};
}

void session_settle_in(struct session *session)
{
    hint_drop(&session->hint);
    session_end_parade(session);
    session_let_go(session);
    session->is_over = false;
    session->is_rewinding = false;
}

static void open_game(struct session *session, struct app *app)
{
    struct score best = store_best_score(app->store, &session->run);
    card_open_game(&session->card, app->store, &session->run, best.value);
    race_open(&session->race, app->store, &session->run, &best);
    if (session->options.is_trial || !options_are_earned(app->store, &session->run))
        run_unrank(&session->run, RANK_TUNING);
    if (session->run.course->purpose == PURPOSE_DAILY &&
        session->run.course->day != calendar_today())
        run_unrank(&session->run, RANK_DATE);
}

void session_show_faults(struct session *session, struct app *app)
{
    struct diagnostics *faults = &session->run.faults;
    if (faults->count) {
        struct buffer text = {0};
        buffer_format(&text, "A level with errors was left out:\n%s", diag_text(faults));
        telling_log(app->store->home, SEVERITY_ERROR, "%s", text.bytes);
        app_notify(app, text.bytes);
        buffer_free(&text);
    }
    diag_free(faults);
}

void session_open_level(struct session *session, struct app *app)
{
    const struct run *run = &session->run;
    const struct recording *recording = &run->recording;
    bool is_retry = recording->count > 1 &&
                    recording->segments[recording->count - 2]->files == run->attempt.segment->files;
    if (run->first_segment + 1 == recording->count) {
        session->run.game_id = rng_next(&app->chance);
        open_game(session, app);
    }
    session_settle_in(session);
    playfield_open_level(&session->playfield, app);
    if (session_is_waiting(session) && is_retry)
        playfield_clear(&session->playfield);
    else if (session_is_waiting(session))
        playfield_show_off(&session->playfield, app);
}

void session_open_resumed(struct session *session, struct app *app)
{
    open_game(session, app);
    session_settle_in(session);
    playfield_open_level(&session->playfield, app);
    playfield_clear(&session->playfield);
}

bool session_check_own(struct session *session)
{
    if (!saved_run_is_taken(&session->saved))
        return true;
    session->question = QUESTION_TAKEN;
    session_let_go(session);
    return false;
}

void session_keep_score(struct session *session, struct app *app)
{
    if (session_check_own(session))
        session->card.standing = store_add_score(app->store, &session->run);
}

static void remember_course(const struct session *session, struct app *app)
{
    if (session->setup->is_installed && run_was_played(&session->run)) {
        store_choose_course(app->store, session->run.course);
        app->course = NULL;
    }
}

void session_save(struct session *session, struct app *app, bool syncs)
{
    session->ticks_unsaved = 0;
    session->saved_rank = session->run.rank;
    remember_course(session, app);
    /* An author's trials must not push out the run that they have saved as a player. */
    if (!session->options.watches && !session->options.is_trial &&
        !run_is_finished(&session->run) && session_check_own(session))
        store_save_run(app->store, &session->saved, &session->run, syncs);
}

static void end_run(struct session *session, struct app *app)
{
    remember_course(session, app);
    if (session->options.is_trial || !session_check_own(session))
        return;
    session->card.standing = store_end_run(app->store, &session->saved, &session->run);
    store_keep_last(app->store, &session->run);
}

/* Its score is in the day's table, so it counts for the streak too. */
static void keep_unfinished_daily(const struct session *session, struct app *app)
{
    const struct run *run = &session->run;
    if (run->course->purpose != PURPOSE_DAILY || !session->card.standing)
        return;
    struct result result = dailies_judge(run);
    store_keep_daily(app->store, run, &result);
}

void session_keep_all(struct session *session, struct app *app)
{
    if (run_is_finished(&session->run)) {
        end_run(session, app);
    } else {
        session_save(session, app, true);
        session_keep_score(session, app);
        keep_unfinished_daily(session, app);
    }
}

void session_notice_end(struct session *session, struct app *app)
{
    const struct run *run = &session->run;
    bool is_over = run_play(run)->outcome != OUTCOME_PLAYING;
    if (is_over && !session->is_over) {
        session->card.is_trial = session->options.is_trial;
        card_enter_result(&session->card, app->store, run);
        session_keep_all(session, app);
        card_read_table(&session->card, app->store, run);
        session->last_button = app->now;
        if (session->race.is_won && session->race.failure_count)
            attempt_open(&session->parade, run->level, run->attempt.segment);
    }
    session->is_over = is_over;
}

enum after_card session_after_card(const struct session *session)
{
    const struct run *run = &session->run;
    if (session->options.is_trial)
        return AFTER_EDITOR;
    if (run->course->purpose && run_is_finished(run))
        return AFTER_AGAIN;
    if (session->card.result.is_passed && run->course->kind != COURSE_LONE_LEVEL)
        return run->index + 1 == run->course->count || run->is_at_end ? AFTER_ENDING
                                                                      : AFTER_NEXT_LEVEL;
    return board_is_for_campaign(run->course) ? AFTER_NEW_GAME : AFTER_AGAIN;
}

void session_new_game(struct session *session, struct app *app, size_t level)
{
    /* A run with no score was left without a question, so it stays until the new one is played. */
    if (run_play(&session->run)->score == 0 && !session->options.is_trial)
        store_keep_last(app->store, &session->run);
    else if (!run_is_finished(&session->run))
        end_run(session, app);
    if (saved_run_is_taken(&session->saved))
        saved_run_close(&session->saved);
    session->question = QUESTION_NONE;
    session->setup->layers.difficulty = app->request.difficulty;
    level = session->run.course->purpose ? 0 : level; /* a generated course is one climb */
    while (level < session->run.course->count &&
           !run_new_game(&session->run, level, app_next_seed(app)))
        level++;
    session_open_level(session, app);
    session_show_faults(session, app);
}

void session_follow_end(struct session *session, struct app *app)
{
    struct attempt *parade = &session->parade;
    struct playfield *playfield = &session->playfield;
    if (session_retries_itself(session))
        session_new_game(session, app, session->run.index);
    if (!parade->state)
        return;
    parade->level = session->run.level; /* which may have been read again */
    if (attempt_play(parade)->tick == 0)
        playfield_clear(playfield);
    if (attempt_advance(parade, playfield_begin(playfield, parade)))
        playfield_show(playfield, playfield->events.items, playfield->events.count, app);
    else
        session_end_parade(session);
}

void session_pause(struct screen *screen, struct app *app)
{
    struct session *session = (struct session *)screen;
    if (session->question == QUESTION_REPLACE)
        return;
    if (run_status(&session->run) == RUN_PLAYING) {
        session->pause_menu = (struct pause_menu){0};
        session->seems_absent = false;
        session_save(session, app, true);
    }
    session->run.is_paused = true;
    session_let_go(session);
}
