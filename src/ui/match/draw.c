/* What is drawn over a match: the cards before, between and after play, and its line of keys. */
#include "ui/match/key_sets.h"
#include "ui/match/match.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/widgets.h"

#define LABEL_COLUMNS 14
#define SEAT_COLUMNS 17
#define MOST_CONTROLS (CONTROL_C + 1)
#define CARD_COLUMNS (LABEL_COLUMNS + SEATS * SEAT_COLUMNS + 6)

/* Rows added from the top down. On a canvas with no cells it only counts them. */
struct sheet_of_two {
    struct canvas canvas;
    int row;
};

typedef void card_writer(const struct match *match, const struct app *app,
                         struct sheet_of_two *sheet);

static void add_cell(const struct sheet_of_two *sheet, int seat, const char *text, unsigned style)
{
    int left = (sheet->canvas.columns - CARD_COLUMNS) / 2 + 3;
    struct canvas cell = canvas_part(
        &sheet->canvas, seat == SEAT_NEITHER
                            ? (struct rect){int_max(0, left), sheet->row, LABEL_COLUMNS, 1}
                            : (struct rect){int_max(0, left) + LABEL_COLUMNS + seat * SEAT_COLUMNS,
                                            sheet->row, SEAT_COLUMNS, 1});
    if (seat == SEAT_NEITHER)
        canvas_text(&cell, 0, 0, text, style);
    else
        canvas_text_centred(&cell, 0, text, style);
}

static void add_row(struct sheet_of_two *sheet, const char *label, const struct phrase cells[SEATS],
                    unsigned style)
{
    add_cell(sheet, SEAT_NEITHER, widget_label(label).text, STYLE_TEXT);
    for (int seat = 0; seat < SEATS; seat++)
        add_cell(sheet, seat, cells[seat].text, style);
    sheet->row++;
}

static void add_line(struct sheet_of_two *sheet, const char *text, unsigned style)
{
    canvas_text_centred(&sheet->canvas, sheet->row++, text, style);
}

static struct phrase name_seat(const struct match *match, int seat)
{
    return *match->sitters[seat].name ? text_format("%s", match->sitters[seat].name)
                                      : text_format("Player %d", seat + 1);
}

static void add_names(const struct match *match, struct sheet_of_two *sheet)
{
    for (int seat = 0; seat < SEATS; seat++)
        add_cell(sheet, seat, name_seat(match, seat).text, STYLE_SEAT_1 + (unsigned)seat);
    sheet->row++;
}

static void add_wins(const struct match *match, struct sheet_of_two *sheet)
{
    if (match->wins[0] || match->wins[1])
        add_row(
            sheet, "Games won",
            (struct phrase[]){text_format("%d", match->wins[0]), text_format("%d", match->wins[1])},
            STYLE_HEADING);
}

/* The other's choice came over the line, so it is looked up and never shown as it came. */
static struct phrase name_choice(const struct match *match, int seat)
{
    const struct level *level = match->run.level;
    bool is_open = (match->seat == SEAT_NEITHER || match->seat == seat || match->bot) &&
                   match->mood != MOOD_PLAYING;
    struct option_text option;
    for (int i = 0; (option = level->game->list_option(level->layout, level->tuning, i)).value; i++)
        if (text_equals_nocase(option.value, match->choices[seat].text))
            return text_format(is_open ? "< %s >" : "%s",
                               widget_label(option.label ? option.label : option.value).text);
    return text_format("?");
}

static struct phrase name_keys(const struct match *match, const struct app *app, int seat,
                               enum control_keys keys)
{
    if (match->seat == SEAT_NEITHER)
        return key_sets_name(seat, keys);
    return seat == match->seat ? footer_control_keys(app, keys) : (struct phrase){""};
}

/* The game's controls that this level has, each once, and a stop for those who need one. Returns
 * how many. */
static int list_controls(const struct match *match, struct control controls[MOST_CONTROLS])
{
    const struct attempt *attempt = &match->run.attempt;
    unsigned listed = 0;
    int count = 0;
    for (const struct control *each = match->run.game->controls; each->keys != CONTROL_END;
         each++) {
        if (!each->label || (listed & 1U << each->keys) ||
            (each->is_offered && !each->is_offered(attempt->state, attempt->level->layout)))
            continue;
        listed |= 1U << each->keys;
        controls[count++] = *each;
    }
    if (match_is_latched(match) && !(listed & 1U << CONTROL_STOP))
        controls[count++] = (struct control){.keys = CONTROL_STOP, "stop"};
    return count;
}

static void add_keys(const struct match *match, const struct app *app, struct sheet_of_two *sheet)
{
    struct control controls[MOST_CONTROLS];
    for (int i = 0, count = list_controls(match, controls); i < count; i++)
        add_row(sheet, controls[i].label,
                (struct phrase[]){name_keys(match, app, 0, controls[i].keys),
                                  name_keys(match, app, 1, controls[i].keys)},
                STYLE_KEY);
}

static void add_readiness(const struct match *match, struct sheet_of_two *sheet)
{
    static const char *const words[] = {[MOOD_PAUSED] = "not ready",
                                        [MOOD_PLAYING] = "READY",
                                        [MOOD_NEXT] = "READY",
                                        [MOOD_AGAIN] = "READY: same again",
                                        [MOOD_AWAY] = "away"};
    sheet->row++;
    if (!match->is_remote || match->bot) {
        add_line(sheet, "Press Enter", STYLE_HEADING);
        return;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        enum mood mood = seat == match->seat ? match->mood : match_other_mood(match);
        const char *word = mood == MOOD_PAUSED && seat == match->seat   ? "press Enter"
                           : seat != match->seat && match->link.absence ? "has gone"
                                                                        : words[mood];
        add_cell(sheet, seat, word,
                 mood != MOOD_PAUSED   ? STYLE_GOOD
                 : seat == match->seat ? STYLE_HEADING
                                       : STYLE_QUIET);
    }
    sheet->row++;
}

static void write_ready(const struct match *match, const struct app *app,
                        struct sheet_of_two *sheet)
{
    const struct game *game = match->run.game;
    bool is_fresh = match_is_fresh(match);
    if (is_fresh) {
        add_line(sheet, game->summary, STYLE_TEXT);
        sheet->row++;
    }
    add_names(match, sheet);
    add_wins(match, sheet);
    if (is_fresh && game->match->choice_keys[0])
        add_row(sheet, game->choices_title,
                (struct phrase[]){name_choice(match, 0), name_choice(match, 1)}, STYLE_VALUE);
    if (is_fresh || match->seat == SEAT_NEITHER)
        add_keys(match, app, sheet);
    if (match_is_latched(match))
        add_line(sheet, "Tap a direction, and it holds until the next.", STYLE_QUIET);
    add_readiness(match, sheet);
}

static void write_result(const struct match *match, const struct app *app,
                         struct sheet_of_two *sheet)
{
    const struct run *run = &match->run;
    struct verdict verdict = game_judge(run->game, run->attempt.state, run->level->layout);
    (void)app;
    if (*verdict.reason.text) {
        add_line(sheet, verdict.reason.text, STYLE_TEXT);
        sheet->row++;
    }
    add_names(match, sheet);
    for (size_t i = 0; i < VERDICT_MOST_LINES && verdict.lines[i].label; i++)
        add_row(sheet, verdict.lines[i].label, verdict.lines[i].figures, STYLE_VALUE);
    add_wins(match, sheet);
    if (match_is_cooperative(match)) {
        struct canvas rest = canvas_part(
            &sheet->canvas, (struct rect){0, ++sheet->row, sheet->canvas.columns, CARD_RUN_ROWS});
        card_draw_run(&match->card, run, &rest);
        sheet->row +=
            match->card.row_count ? 4 + (int)match->card.row_count : 1 + match_is_finished(match);
    }
    add_readiness(match, sheet);
}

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

static void draw_card(const struct match *match, const struct app *app, const struct canvas *canvas,
                      const char *title, card_writer *write)
{
    struct sheet_of_two sheet = {canvas_part(canvas, (struct rect){0}), 0};
    write(match, app, &sheet);
    int columns = CARD_COLUMNS + (match->is_over && match->card.row_count ? 6 : 0);
    sheet = (struct sheet_of_two){widget_dialog(canvas, find_field(match, canvas),
                                                (struct extent){columns, sheet.row}, title),
                                  0};
    write(match, app, &sheet);
}

static struct phrase name_outcome(const struct match *match)
{
    const struct run *run = &match->run;
    if (match_is_cooperative(match))
        return run_status(run) == RUN_GAME_OVER ? text_format("Game over")
               : run_status(run) == RUN_VICTORY ? text_format("Victory")
                                                : text_format("Level %zu cleared", run->index + 1);
    int winner = game_judge(run->game, run->attempt.state, run->level->layout).winner;
    if (winner == SEAT_NEITHER)
        return text_format("A draw");
    return winner == match->seat ? text_format("You win!")
                                 : text_format("%s wins", name_seat(match, winner).text);
}

static struct menu_item list_menu_line(const void *context, int index)
{
    static const struct {
        const char *label;
        enum action action;
    } lines[MATCH_MENU_LINES] = {{"Resume", ACTION_PAUSE},
                                 {"Settings", ACTION_NONE},
                                 {"Help", ACTION_HELP},
                                 {"Leave", ACTION_LEAVE}};
    return footer_menu_item(context, lines[index].label, lines[index].action);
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
        canvas, canvas_area(canvas), (struct extent){COLUMNS, TEXT_ROWS + ALONE_LINES},
        match->link.absence == ABSENCE_NOT_YET ? "Waiting for a second player"
                                               : "Paused: the other seat is empty");
    canvas_paragraph(&box, 0, explain_absence(match, app).text, STYLE_TEXT);
    struct canvas list = canvas_part(&box, (struct rect){0, TEXT_ROWS, COLUMNS, ALONE_LINES});
    menu_draw(&match->menu, ALONE_LINES, list_alone_line, match, &list);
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
    struct control controls[MOST_CONTROLS];
    for (int i = 0, count = list_controls(match, controls); i < count; i++)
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
        struct canvas list = widget_dialog(canvas, find_field(match, canvas),
                                           (struct extent){24, MATCH_MENU_LINES}, "Paused");
        menu_draw(&match->menu, MATCH_MENU_LINES, list_menu_line, app, &list);
        footer_add_action(footer, ACTION_PAUSE, "resume");
        footer_add_menu_keys(footer);
    } else if (phase == PHASE_READY) {
        draw_card(match, app, canvas,
                  match_is_fresh(match) ? match->run.level->info.title : "Paused", write_ready);
        name_ready_keys(match, footer);
    } else {
        draw_card(match, app, canvas, name_outcome(match).text, write_result);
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
