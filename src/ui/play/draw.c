/* What is drawn over a game while a person plays it: pause, questions and results. */
#include "ui/play/question.h"
#include "ui/play/session.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/widgets.h"

static void draw_pause(struct session *session, const struct canvas *canvas, struct footer *footer)
{
    pause_menu_draw(&session->pause_menu, session->seems_absent ? "Paused: still there?" : "Paused",
                    view_quiet_half(&session->playfield.view), canvas, footer);
    footer_add_action(footer, ACTION_REWIND, "rewind");
    footer_add_action(footer, ACTION_LEAVE, "leave");
}

static void name_choices_key(const struct session *session, struct footer *footer)
{
    if (session_may_choose(session))
        footer_add(footer, "Tab", session->run.game->choices_title);
}

static void draw_card(const struct session *session, const struct canvas *canvas,
                      struct footer *footer)
{
    static const char *const steps[] = {[AFTER_NEXT_LEVEL] = "next level",
                                        [AFTER_AGAIN] = "again",
                                        [AFTER_NEW_GAME] = "new game",
                                        [AFTER_ENDING] = "the ending",
                                        [AFTER_EDITOR] = "back to the editor"};
    const struct run *run = &session->run;
    bool is_lost = run_status(run) == RUN_GAME_OVER;
    if (is_lost && run_ranking(run) == RANKING_CAMPAIGN)
        card_draw_game_over(&session->card, run, canvas);
    else
        card_draw_level(&session->card, run, &session->playfield.view, canvas);
    footer_add(footer, "Enter", steps[session_after_card(session)]);
    if (session_after_card(session) != AFTER_AGAIN)
        footer_add_action(footer, ACTION_RETRY, "retry level");
    if (is_lost)
        footer_add_action(footer, ACTION_REWIND, "rewind");
    name_choices_key(session, footer);
    footer_add_action(footer, ACTION_LEAVE, session->card.streak ? "leave and share" : "leave");
}

static void name_play_keys(const struct session *session, struct footer *footer)
{
    const struct run *run = &session->run;
    if (run_play(run)->may_move_on)
        footer_add(footer, "Enter", run->game->words.move_on);
    if (!run->is_cheating) {
        footer_add_controls(footer, &run->attempt);
        name_choices_key(session, footer);
        if (run_can_reopen(run))
            footer_add_action(footer, ACTION_REWIND, "rewind");
        footer_add_action(footer, ACTION_HELP, "help");
        footer_add_action(footer, ACTION_LEAVE, "leave");
        footer_add_action(footer, ACTION_PAUSE, "pause");
        footer_add_action(footer, ACTION_RETRY, "retry");
        return;
    }
    static const char *const labels[] = {"off", "restart", "next", "back", "destroy", "shapes"};
    for (enum cheat cheat = 0; cheat < COUNT_OF(labels); cheat++)
        footer_add_action(footer, ACTION_FIRST_CHEAT + cheat, labels[cheat]);
    footer_add_controls(footer, &run->attempt);
}

void session_draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                  struct footer *footer)
{
    struct session *session = (struct session *)screen;
    const struct run *run = &session->run;
    struct scene scene = run_scene(&run->attempt);
    scene.best = int_max(session->card.best, run->rank == RANK_RANKED ? run_play(run)->score : 0);
    bool is_parading = session->parade.state && !playfield_is_holding(&session->playfield);
    const struct attempt *shown = is_parading ? &session->parade : &run->attempt;
    session->parade.level = run->level;
    scene.hint = session->hint.state;
    (is_parading ? race_show_failures : race_show_rival)(&session->race, attempt_play(shown)->tick,
                                                         &scene);
    session->columns = canvas->columns / widget_zoom(canvas);
    scene.is_covered = run->is_paused || session->question != QUESTION_NONE;
    scene.shows_shapes = run->shows_shapes;
    playfield_draw(&session->playfield, shown, scene, app, canvas);
    footer->badge = run->is_cheating ? "CHEAT" : run->rank != RANK_RANKED ? "unranked" : NULL;

    if (session->options.watches && !run->is_cheating)
        footer->badge = "watching";
    if (session->options.is_trial && !run->is_cheating)
        footer->badge = "q: editor";
    enum run_status status = run_status(run);
    if (session->question != QUESTION_NONE) {
        question_draw(session, canvas, footer);
    } else if (session->is_rewinding) {
        footer_add_action(footer, ACTION_REWIND, "further back");
        footer_add(footer, "Any other key", "play on from here");
        footer->badge = "REWIND";
    } else if (status == RUN_PAUSED) {
        draw_pause(session, canvas, footer);
    } else if (is_parading) {
        footer_add(footer, "Enter", "result");
        footer_add_action(footer, ACTION_RETRY, "retry level");
        footer_add_action(footer, ACTION_LEAVE, "leave");
        footer->badge = "REPLAY";
    } else if (status == RUN_PLAYING || playfield_is_holding(&session->playfield) ||
               session_retries_itself(session)) {
        name_play_keys(session, footer);
    } else {
        draw_card(session, canvas, footer);
    }
    if (session->reloader.errors.size)
        widget_notice(canvas, session->reloader.errors.bytes);
}
