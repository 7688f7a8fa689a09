/* What is drawn over a game while a person plays it: pause, questions and results. */
#include "base/number.h"
#include "draw/panel.h"
#include "ui/play/question.h"
#include "ui/play/session.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/widgets.h"

static bool is_timed(const struct session *session)
{
    return session->run.game->ranking == RANKING_LEVEL_TIME;
}

static struct phrase describe_rank(const struct session *session)
{
    static const char *const reasons[] = {[RANK_CHEATS] = "cheats were used",
                                          [RANK_REWIND] = "it was rewound",
                                          [RANK_TUNING] = "its tuning was changed",
                                          [RANK_BOT] = "the bot helped",
                                          [RANK_LOOP] = "it was sent back twice"};
    struct phrase best =
        is_timed(session)
            ? text_format("%s s", number_format_hundredths((uint32_t)session->best).text)
            : text_format("%d", session->best);
    if (session->run.rank != RANK_RANKED)
        return text_format("Not ranked: %s", reasons[session->run.rank]);
    if (session->standing && session->is_score_unkept)
        return text_format("Number %zu, but it cannot be saved yet", session->standing);
    if (session->standing == 1)
        return text_format("A new best %s!", is_timed(session) ? "time" : "score");
    if (session->standing)
        return text_format("Number %zu; the best is %s", session->standing, best.text);
    return session->best ? text_format("The best is %s", best.text) : text_format(" ");
}

static struct menu_item list_pause_line(const void *context, int index)
{
    static const struct {
        const char *label;
        enum action action;
    } lines[PAUSE_LINES] = {{"Resume", ACTION_PAUSE},
                            {"Retry level", ACTION_RETRY},
                            {"Settings", ACTION_NONE},
                            {"Help", ACTION_HELP},
                            {"Leave", ACTION_LEAVE}};
    struct menu_item item = {.label = text_format("%s", lines[index].label)};
    if (lines[index].action != ACTION_NONE)
        item.value = app_key_name(context, lines[index].action);
    return item;
}

/* The half of the field that the action is not in, so that play resumes with it in sight. */
static struct rect quiet_half(const struct view *view)
{
    struct rect half = view->field;
    half.rows /= 2;
    if (fixed_floor(view_to_cells(view, view->focus).y) < half.rows)
        half.row += half.rows;
    return half;
}

static void draw_pause(struct session *session, const struct app *app, const struct canvas *canvas,
                       struct footer *footer)
{
    struct canvas list = widget_dialog(canvas, quiet_half(&session->playfield.view),
                                       (struct extent){24, PAUSE_LINES},
                                       session->seems_absent ? "Paused: still there?" : "Paused");
    menu_draw(&session->pause_menu, PAUSE_LINES, list_pause_line, app, &list);
    footer_add_action(footer, ACTION_PAUSE, "resume");
    footer_add(footer, "Up/Down", "choose");
    footer_add(footer, "Enter", "select");
    footer_add_action(footer, ACTION_REWIND, "rewind");
    footer_add_action(footer, ACTION_LEAVE, "leave");
}

static struct phrase name_victory(const struct run *run, int width)
{
    if (run->course->kind == COURSE_LONE_LEVEL)
        return text_format("Victory: you win");
    int room = width - text_width("Victory: the end of ");
    return text_format("Victory: the end of %s", text_shorten(run->course->info.title, room).text);
}

static void draw_level_won(const struct session *session, const struct canvas *canvas,
                           struct footer *footer)
{
    const struct run *run = &session->run;
    const struct play *play = run_play(run);
    struct canvas box = widget_dialog(canvas, session->playfield.view.field, (struct extent){28, 7},
                                      text_format("Level %zu cleared", run->index + 1).text);
    struct panel panel = {canvas_part(&box, (struct rect){2, 1, box.columns - 4, 3}), 0};
    panel_value(&panel, "Time", number_format_clock(play->tick).text, STYLE_VALUE);
    panel_value(&panel, "Score", text_format("%d", play->score).text, STYLE_VALUE);
    panel_lives(&panel, play);
    canvas_text_centred(&box, 5, "Enter: next level", STYLE_KEY);
    footer_add(footer, "Enter", "next level");
}

/* For a game whose levels stand alone: small, so that what went wrong stays in sight. */
static void draw_level_result(const struct session *session, const struct canvas *canvas,
                              struct footer *footer)
{
    const struct run *run = &session->run;
    const struct play *play = run_play(run);
    enum run_status status = run_status(run);
    struct phrase title =
        status == RUN_VICTORY
            ? name_victory(run, 38)
            : text_format(status == RUN_GAME_OVER ? "Game over" : "Level cleared");
    const char *next = status == RUN_LEVEL_WON ? "next level" : "again";
    struct canvas box = widget_dialog(canvas, quiet_half(&session->playfield.view),
                                      (struct extent){40, 5}, title.text);
    struct phrase figure = is_timed(session)
                               ? text_format("Time %s s", number_format_hundredths(play->tick).text)
                               : text_format("Score %d", play->score);
    canvas_text_centred(&box, 0, figure.text, STYLE_VALUE);
    canvas_text_centred(&box, 1, run->game->verdict(run->attempt.state, run->level->layout).text,
                        status == RUN_GAME_OVER ? STYLE_DANGER : STYLE_HEADING);
    canvas_text_centred(&box, 2, describe_rank(session).text,
                        session->standing == 1 ? STYLE_GOOD : STYLE_QUIET);
    canvas_text_centred(&box, 4, text_format("Enter: %s", next).text, STYLE_KEY);
    footer_add(footer, "Enter", next);
    if (status == RUN_LEVEL_WON)
        footer_add_action(footer, ACTION_RETRY, "retry");
    if (status == RUN_GAME_OVER)
        footer_add_action(footer, ACTION_REWIND, "rewind");
}

static void name_choices_key(const struct session *session, struct footer *footer)
{
    if (session_may_choose(session))
        footer_add(footer, "Tab", session->run.game->choices_title);
}

static void draw_end(const struct session *session, const struct canvas *canvas,
                     struct footer *footer)
{
    const struct run *run = &session->run;
    bool is_victory = run_status(run) == RUN_VICTORY;
    struct canvas box = widget_dialog(
        canvas, canvas_area(canvas), (struct extent){GAME_COLUMNS - 4, BANNER_ROWS + 6},
        is_victory ? name_victory(run, GAME_COLUMNS - 8).text : "Game over");
    widget_banner(&box, 1, is_victory ? "VICTORY" : "GAME OVER", 2);
    struct phrase summary = text_format("Score %d", run_play(run)->score);
    if (run->course->count > 1)
        summary =
            text_format("%s, level %zu of %zu", summary.text, run->index + 1, run->course->count);
    if (is_victory && *run->course->info.author && run->course->kind == COURSE_FOLDER)
        canvas_text_centred(&box, BANNER_ROWS + 4,
                            text_format("A course by %s", run->course->info.author).text,
                            STYLE_QUIET);
    canvas_text_centred(&box, BANNER_ROWS + 2, summary.text, STYLE_VALUE);
    canvas_text_centred(&box, BANNER_ROWS + 3, describe_rank(session).text,
                        session->standing == 1 ? STYLE_GOOD : STYLE_QUIET);
    canvas_text_centred(&box, BANNER_ROWS + 5, "Enter: new game", STYLE_KEY);
    footer_add(footer, "Enter", "new game");
    if (!is_victory) {
        footer_add_action(footer, ACTION_RETRY, "retry level");
        footer_add_action(footer, ACTION_REWIND, "rewind");
    }
}

static void name_play_keys(const struct session *session, struct footer *footer)
{
    const struct run *run = &session->run;
    if (run_play(run)->may_move_on)
        footer_add(footer, "Enter", run->game->words.move_on);
    if (!run->is_cheating) {
        footer_add_controls(footer, &run->attempt);
        name_choices_key(session, footer);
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
    scene.best = int_max(session->best, run->rank == RANK_RANKED ? run_play(run)->score : 0);
    scene.ghost =
        session->hint.state ? session->hint.state : ghost_at(&session->ghost, run_play(run)->tick);
    session->columns = canvas->columns;
    session->is_score_unkept = app->store->scores.unwritten_count > 0;
    scene.shows_shapes = run->shows_shapes;
    playfield_draw(&session->playfield, &run->attempt, scene, app, canvas);
    footer->badge = run->is_cheating ? "CHEAT" : run->rank != RANK_RANKED ? "unranked" : NULL;

    if (session->options.watches && !run->is_cheating)
        footer->badge = "watching";
    enum run_status status = run_status(run);
    if (session->question != QUESTION_NONE) {
        question_draw(session, canvas, footer);
    } else if (session->is_rewinding) {
        footer_add_action(footer, ACTION_REWIND, "further back");
        footer_add(footer, "Any other key", "play on from here");
        footer->badge = "REWIND";
    } else if (status == RUN_PAUSED) {
        draw_pause(session, app, canvas, footer);
    } else if (status == RUN_PLAYING || playfield_is_holding(&session->playfield)) {
        name_play_keys(session, footer);
    } else {
        if (run->game->ranking != RANKING_CAMPAIGN)
            draw_level_result(session, canvas, footer);
        else if (status == RUN_LEVEL_WON)
            draw_level_won(session, canvas, footer);
        else
            draw_end(session, canvas, footer);
        name_choices_key(session, footer);
        footer_add_action(footer, ACTION_LEAVE, "leave");
    }
    if (session->watcher.errors.size)
        widget_notice(canvas, session->watcher.errors.bytes);
}
