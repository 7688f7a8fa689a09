/* The picture of a match: its field, what stands over that in each phase, and its line of keys. */
#include "ui/match/cards.h"
#include "ui/match/key_sets.h"
#include "ui/match/match.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/widgets.h"

/* What cards stand over. */
static struct rect find_field(const struct match *match, const struct canvas *canvas)
{
    bool is_split = match->run.game->match->has_own_worlds && match->seat == SEAT_NEITHER;
    return is_split ? canvas_area(canvas) : match->playfield.view.field;
}

/* High up, clear of what the players are getting ready for. */
static void draw_count(const struct match *match, const struct canvas *canvas)
{
    struct rect top = find_field(match, canvas);
    top.rows /= 3;
    widget_word(canvas, top,
                text_format("%d", (match->countdown - 1) / MATCH_COUNT_TICKS + 1).text);
}

static struct menu_item list_alone_line(const void *context, int index)
{
    const struct match *match = context;
    if (index == ALONE_BOT)
        return (struct menu_item){
            .label = text_format("Let the bot play"),
            text_format("< %s >", match->run.game->playtest->players[match->stand_in].name)};
    if (index == ALONE_WAIT)
        return (struct menu_item){.label = text_format("Wait"),
                                  .is_dim = match->link.absence == ABSENCE_FAULT};
    bool is_kept = run_was_played(&match->run) && !match_is_finished(match);
    return (struct menu_item){.label = text_format(is_kept ? "Leave, with the run kept" : "Leave")};
}

static struct phrase explain_absence(const struct match *match, const struct app *app)
{
    const char *name = match->link.awaited.name;
    switch (match->link.absence) {
    case ABSENCE_SILENT:
        return text_format("%s's line has fallen silent. Play goes on when it is back.", name);
    case ABSENCE_DROPPED:
    case ABSENCE_LEFT:
        return text_format("%s has %s. This game is open in their menu, should they come back.",
                           name, match->link.absence == ABSENCE_LEFT ? "left" : "dropped out");
    case ABSENCE_FAULT:
        return text_format("The line to the other terminal does not work as it should, so the "
                           "match between you has ended.");
    default:
        if (*name && !match_is_fresh(match))
            return text_format("This game is open in %s's menu.", name);
        return text_format(app->store->home->shared
                               ? "This game is now open in every guest's menu."
                               : "Run ricotty in another terminal, as the same user, and choose "
                                 "Join from its menu.");
    }
}

static void draw_alone(struct match *match, const struct app *app, const struct canvas *canvas)
{
    enum { COLUMNS = 48, TEXT_ROWS = 3 };
    struct canvas box = widget_dialog(
        canvas, find_field(match, canvas), (struct extent){COLUMNS, TEXT_ROWS + ALONE_LINES},
        match->link.absence == ABSENCE_NOT_YET ? "Waiting for a second player"
                                               : "Paused: the other seat is empty");
    canvas_paragraph(&box, 0, explain_absence(match, app).text, STYLE_TEXT);
    struct canvas list = canvas_part(&box, (struct rect){0, TEXT_ROWS, COLUMNS, ALONE_LINES});
    menu_draw(&match->alone_menu, ALONE_LINES, list_alone_line, match, &list);
}

static void name_play_keys(const struct match *match, struct footer *footer)
{
    if (match->seat != SEAT_NEITHER) {
        footer_add_controls(footer, &match->run.attempt);
        footer_add_action(footer, ACTION_PAUSE, "pause");
        footer_add_action(footer, ACTION_HELP, "help");
        footer_add_action(footer, ACTION_LEAVE, "leave");
        return;
    }
    struct control controls[MATCH_MOST_CONTROLS];
    for (int i = 0, count = match_list_controls(match, controls); i < count; i++)
        footer_add(footer,
                   text_format("%s|%s", key_sets_name(0, controls[i].keys).text,
                               key_sets_name(1, controls[i].keys).text)
                       .text,
                   controls[i].label);
    footer_add_action(footer, ACTION_PAUSE, "pause");
}

static void name_result_keys(const struct match *match, struct footer *footer)
{
    bool is_finished = match_is_finished(match);
    footer_add(footer, "Enter",
               !match_is_cooperative(match)                                        ? "rematch"
               : !is_finished                                                      ? "next level"
               : run_status(&match->run) == RUN_VICTORY && !match->has_seen_ending ? "the ending"
                                                                                   : "new game");
    if (is_finished)
        footer_add_action(footer, ACTION_RETRY, "this level again");
}

static void name_ready_keys(const struct match *match, struct footer *footer)
{
    const struct game *game = match->run.game;
    if (match->mood == MOOD_PLAYING)
        return;
    footer_add(footer, "Enter", match->is_remote && !match->bot ? "ready" : "play");
    if (!match_is_fresh(match) || !game->match->choice_keys[0])
        return;
    footer_add(footer, match->seat == SEAT_NEITHER ? "a/d, Left/Right" : "Left/Right",
               game->choices_title);
    if (match->bot)
        footer_add(footer, "Up/Down", "the bot's");
}

static void draw_over_game(struct match *match, const struct app *app, const struct canvas *canvas,
                           struct footer *footer)
{
    enum match_phase phase = match_phase(match);
    if (phase == PHASE_JOINING) {
        widget_word(canvas, find_field(match, canvas), "Joining...");
    } else if (phase == PHASE_ALONE) {
        draw_alone(match, app, canvas);
        footer_add_menu_keys(footer);
    } else if (phase == PHASE_MENU) {
        pause_menu_draw(&match->pause_menu, "Paused", find_field(match, canvas), canvas, footer);
    } else if (phase == PHASE_READY) {
        match_draw_ready_card(match, app, canvas, find_field(match, canvas));
        name_ready_keys(match, footer);
    } else {
        match_draw_result_card(match, app, canvas, find_field(match, canvas));
        name_result_keys(match, footer);
    }
    footer_add_action(footer, ACTION_HELP, "help");
    footer_add_action(footer, ACTION_LEAVE, "leave");
}

void match_draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                struct footer *footer)
{
    struct match *match = (struct match *)screen;
    struct scene scene = run_scene(&match->run.attempt);
    enum match_phase phase = match_phase(match);
    scene.seat = match->seat;
    scene.is_covered = phase < PHASE_COUNT;
    playfield_draw(&match->playfield, &match->run.attempt, scene, app, canvas);
    if (match->run.rank != RANK_RANKED && match_is_cooperative(match))
        footer->badge = "unranked";
    if (phase == PHASE_COUNT)
        draw_count(match, canvas);
    if (phase == PHASE_COUNT || phase == PHASE_PLAY ||
        (phase == PHASE_OVER && playfield_is_holding(&match->playfield)))
        name_play_keys(match, footer);
    else
        draw_over_game(match, app, canvas, footer);
}
