#include "ui/match/cards.h"

#include "ui/match/key_sets.h"
#include "ui/menus/options.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/widgets.h"

#define LABEL_COLUMNS 14
#define SEAT_COLUMNS 17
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
        add_cell(sheet, seat, name_seat(match, seat).text, style_of_seat(seat));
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
    int index = options_find(level, match->choices[seat].text);
    if (index < 0)
        return text_format("?");
    return text_format(is_open ? "< %s >" : "%s", options_label(options_at(level, index)).text);
}

static struct phrase name_keys(const struct match *match, const struct app *app, int seat,
                               enum control_keys keys)
{
    if (match->seat == SEAT_NEITHER)
        return key_sets_name(seat, keys);
    return seat == match->seat ? footer_control_keys(app, keys) : (struct phrase){""};
}

int match_list_controls(const struct match *match, struct control controls[MATCH_MOST_CONTROLS])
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
    struct control controls[MATCH_MOST_CONTROLS];
    for (int i = 0, count = match_list_controls(match, controls); i < count; i++)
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

static void draw_card(const struct match *match, const struct app *app, const struct canvas *canvas,
                      struct rect field, const char *title, card_writer *write)
{
    struct sheet_of_two sheet = {canvas_part(canvas, (struct rect){0}), 0};
    write(match, app, &sheet);
    int columns = CARD_COLUMNS + (match->is_over && match->card.row_count ? 6 : 0);
    sheet = (struct sheet_of_two){
        widget_dialog(canvas, field, (struct extent){columns, sheet.row}, title), 0};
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

void match_draw_ready_card(const struct match *match, const struct app *app,
                           const struct canvas *canvas, struct rect field)
{
    draw_card(match, app, canvas, field,
              match_is_fresh(match) ? match->run.level->info.title : "Paused", write_ready);
}

void match_draw_result_card(const struct match *match, const struct app *app,
                            const struct canvas *canvas, struct rect field)
{
    draw_card(match, app, canvas, field, name_outcome(match).text, write_result);
}
