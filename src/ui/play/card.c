#include "ui/play/card.h"

#include "base/date.h"
#include "base/number.h"
#include "draw/panel.h"
#include "ui/menus/options.h"
#include "ui/widgets/widgets.h"

#define CARD_COLUMNS 46
#define MEDAL_COLUMNS 11
#define MEDAL_ROWS 5
#define MOST_MEDAL_ZOOM 2
#define FIGURES_COLUMNS 29

void card_open_game(struct card *card, const struct store *store, const struct run *run,
                    int32_t best)
{
    card->best = best;
    if (run->course->purpose != PURPOSE_DAILY)
        return;
    struct daily before = dailies_find(&store->dailies, run->game, run->course->day);
    /* A continued game has entered its own earlier part, which is nothing to beat. */
    bool is_own = run_ranking(run) != RANKING_LEVEL_TIME && before.best <= run_play(run)->score;
    card->daily = (struct record){is_own ? 0 : before.best, before.medal};
}

static void enter_daily(struct card *card, struct store *store, const struct run *run)
{
    card->result = dailies_judge(run);
    card->record = card->daily;
    if (run->rank != RANK_RANKED)
        return;
    store_keep_daily(store, run, &card->result);
    card->streak = dailies_count_streak(&store->dailies, run->course->day);
}

/* Such a level never comes again, so nothing is kept of it alone, and no medal of it is new. */
static void enter_generated(struct card *card, struct store *store, const struct run *run)
{
    card->record = (struct record){.medal = MEDAL_AUTHOR};
    card->is_for_daily = run->course->purpose == PURPOSE_DAILY && run_is_finished(run);
    if (card->is_for_daily)
        enter_daily(card, store, run);
}

static void enter_level(struct card *card, struct store *store, const struct run *run)
{
    if (run->rank != RANK_CHEATS)
        store_mark_cleared(store, run);
    if (run->rank != RANK_RANKED)
        return;
    store_keep_record(store, run, &card->result);
    card->earned = options_newly_earned(
        store, run, (int32_t)result_medal(&card->result) - (int32_t)card->record.medal);
}

/* A world of one level is only that level, and the last has the ending. */
static void sum_up_world(struct card *card, const struct store *store, const struct run *run)
{
    const struct course *course = run->course;
    size_t end = run->index + 1;
    if (end == course->count)
        return;
    struct phrase world = level_find_world(course->levels[run->index]);
    struct phrase next = level_find_world(course->levels[end]);
    if (!*world.text || text_equals(world.text, next.text))
        return;
    size_t first = run_find_restart(run);
    if (first == run->index)
        return;
    int stars = 0;
    for (size_t i = first; i < end; i++) {
        if (!progress_is_cleared(&store->progress, course, &course->levels[i]))
            return;
        stars += (int)records_find(&store->records, course, &course->levels[i],
                                   run->attempt.segment->difficulty)
                     .medal;
    }
    card->world = world;
    if (card->result.marks[MEDAL_BRONZE])
        card->onward = text_format("%d of %zu stars. ", stars, (end - first) * MEDAL_AUTHOR);
    if (*next.text)
        card->onward = text_format("%sNext: %s", card->onward.text, next.text);
}

void card_enter_result(struct card *card, struct store *store, const struct run *run)
{
    card->result = attempt_result(&run->attempt);
    card->earned = card->world = card->onward = (struct phrase){""};
    card->streak = 0;
    if (run->course->purpose) {
        enter_generated(card, store, run);
        return;
    }
    card->record = store_record(store, run);
    if (!card->result.is_passed || card->is_trial)
        return;
    enter_level(card, store, run);
    sum_up_world(card, store, run);
}

void card_read_table(struct card *card, struct store *store, const struct run *run)
{
    struct diagnostics unwanted = {0};
    struct score_list table = {0};
    if (run_is_finished(run) && board_is_for_campaign(run->course))
        score_book_read_for(&store->scores, &run->recording, &table, &unwanted);
    card->is_score_unkept = store->scores.unwritten_count > 0;
    card->first_row =
        (size_t)int_max(0, int_min((int)card->standing - 2, (int)table.count - CARD_TABLE_ROWS));
    for (card->row_count = 0;
         card->row_count < CARD_TABLE_ROWS && card->first_row + card->row_count < table.count;
         card->row_count++)
        card->rows[card->row_count] = table.items[card->first_row + card->row_count];
    score_list_free(&table);
    diag_free(&unwanted);
}

static struct phrase describe_rank(const struct card *card, const struct run *run)
{
    static const char *const reasons[] = {
        [RANK_CHEATS] = "cheats were used",       [RANK_REWIND] = "it was rewound",
        [RANK_TUNING] = "its tuning was changed", [RANK_BOT] = "the bot helped",
        [RANK_LOOP] = "it was sent back twice",   [RANK_DATE] = "it is another day's"};
    struct phrase best = result_show(&card->result, card->best);
    if (card->is_trial)
        return text_format("A trial, so nothing is kept");
    if (run->rank != RANK_RANKED)
        return text_format("Not ranked: %s", reasons[run->rank]);
    if (!run_is_finished(run))
        return text_format("%s", "");
    if (card->standing && card->is_score_unkept)
        return text_format("Number %zu, but it cannot be saved yet", card->standing);
    if (card->standing == 1)
        return text_format("A new best %s!", card->result.is_timed ? "time" : "score");
    if (card->standing)
        return text_format("Number %zu; the best is %s", card->standing, best.text);
    return card->best ? text_format("The best is %s", best.text) : text_format("%s", "");
}

static struct phrase name_medal(enum medal medal)
{
    return medal == MEDAL_AUTHOR ? text_format("The author's medal")
                                 : widget_label(medal_names[medal]);
}

static struct phrase describe_gap(const struct result *result)
{
    enum medal next = result_next_medal(result, result_medal(result));
    if (next == MEDAL_NONE)
        return text_format("%s", "");
    if (!result->is_passed)
        return text_format("A medal takes a finish");
    int32_t mark = result->marks[next];
    struct phrase gap = text_format("%s %s", result_show_gap(result, mark).text,
                                    result->is_timed ? "faster" : "more");
    if (next <= result->most)
        return text_format("%s is %s: %s", name_medal(next).text, result_show(result, mark).text,
                           gap.text);
    return result_matches(result, result->value, mark)
               ? text_format("%s takes %s", name_medal(next).text, result->shortfall.text)
               : text_format("%s: %s, and %s", name_medal(next).text, gap.text,
                             result->shortfall.text);
}

static struct phrase name_outcome(const struct card *card, const struct run *run)
{
    if (card->is_for_daily && card->result.is_passed)
        return text_format("The daily of %s", date_format(run->course->day).text);
    if (*card->world.text)
        return text_format("%s cleared", card->world.text);
    if (run_status(run) == RUN_GAME_OVER)
        return text_format(card->result.is_passed ? "That was that" : "Game over");
    if (run->course->kind == COURSE_LONE_LEVEL)
        return text_format("Victory: you win");
    return text_format("%sLevel %zu cleared", run_status(run) == RUN_VICTORY ? "Victory: " : "",
                       run->index + 1);
}

static struct phrase show_streak(const struct card *card)
{
    return text_format(card->streak == 1 ? "%d day" : "%d days", card->streak);
}

static void add_figures(struct panel *panel, const struct card *card, const struct run *run)
{
    const struct result *result = &card->result;
    bool is_campaign = board_is_for_campaign(run->course) && !card->is_for_daily;
    if (!result->is_timed)
        panel_value(
            panel, "Time",
            number_format_clock(card->is_for_daily ? run_count_ticks(run) : run_play(run)->tick)
                .text,
            STYLE_TEXT);
    for (int i = 0; i < result->line_count; i++)
        panel_value(panel, result->lines[i].label, result->lines[i].figure.text, STYLE_TEXT);
    panel_value(panel,
                result->is_timed ? "Time"
                : is_campaign    ? "This level"
                                 : "Score",
                result_show(result, result->value).text, STYLE_VALUE);
    if (card->record.best && result->is_passed) {
        bool is_beaten =
            !result_matches(result, card->record.best, result->value) && run->rank == RANK_RANKED;
        panel_value(panel, is_beaten ? "Beats your" : "Your best",
                    result_show(result, card->record.best).text,
                    is_beaten ? STYLE_GOOD : STYLE_QUIET);
    }
    if (card->streak)
        panel_value(panel, "Daily streak", show_streak(card).text, STYLE_GOOD);
    if (is_campaign) {
        panel_value(panel, "Run so far", text_format("%d", run_play(run)->score).text, STYLE_VALUE);
        panel_lives(panel, run_play(run));
    }
}

static struct phrase describe_result(const struct card *card, const struct run *run)
{
    enum medal medal = result_medal(&card->result);
    if (!medal)
        return card->result.verdict;
    bool is_new = medal > card->record.medal && run->rank == RANK_RANKED;
    return text_format("%s%s%s", name_medal(medal).text, medal == MEDAL_AUTHOR ? "" : " medal",
                       is_new ? ": new!" : "");
}

/* On a canvas with no cells it only counts its rows. */
static int draw_level_rows(const struct card *card, const struct run *run, struct extent medal_size,
                           const struct canvas *box)
{
    const struct result *result = &card->result;
    enum medal medal = result_medal(result);
    int left = medal ? medal_size.columns + 3 : CARD_COLUMNS / 5;
    int row = 0;
    if (medal || *result->verdict.text) {
        canvas_text_centred(box, row, describe_result(card, run).text,
                            result->is_passed ? STYLE_HEADING : STYLE_DANGER);
        row += 1 + result->is_passed;
    }
    struct panel panel = {canvas_part(box, (struct rect){left, row, FIGURES_COLUMNS, box->rows}),
                          0};
    add_figures(&panel, card, run);
    if (medal) {
        struct canvas picture =
            canvas_part(box, (struct rect){1, row + int_max(0, panel.row - medal_size.rows) / 2,
                                           medal_size.columns, medal_size.rows});
        widget_medal(&picture, medal);
    }
    row += int_max(panel.row, medal ? medal_size.rows : 0) + result->is_passed;
    struct phrase remarks[] = {describe_gap(result), describe_rank(card, run)};
    for (size_t i = 0; i < COUNT_OF(remarks); i++)
        if (*remarks[i].text)
            canvas_text_centred(box, row++, remarks[i].text,
                                i && card->standing == 1 ? STYLE_GOOD : STYLE_TEXT);
    if (*card->earned.text)
        canvas_text_centred(box, row++,
                            text_format("You have earned %s: press Tab", card->earned.text).text,
                            STYLE_HEADING);
    if (*card->onward.text)
        canvas_text_centred(box, row++, card->onward.text, STYLE_HEADING);
    return row;
}

/* A strip under the field, so that what went wrong stays in sight. */
static void draw_loss(const struct card *card, const struct run *run, struct rect field,
                      const struct canvas *canvas)
{
    struct phrase rank = describe_rank(card, run);
    struct phrase verdict = card->result.verdict;
    struct rect under = {0, field.row + field.rows, canvas->columns, 3};
    struct canvas box = widget_dialog(canvas, under, (struct extent){GAME_COLUMNS - 4, 1},
                                      name_outcome(card, run).text);
    if (!*rank.text) {
        canvas_text_centred(&box, 0, verdict.text, STYLE_DANGER);
        return;
    }
    canvas_text_right(&box, 0, rank.text, card->standing == 1 ? STYLE_GOOD : STYLE_TEXT);
    canvas_text(&box, 0, 0,
                text_shorten(verdict.text, box.columns - text_width(rank.text) - 2).text,
                STYLE_DANGER);
}

void card_draw_level(const struct card *card, const struct run *run, const struct view *view,
                     const struct canvas *canvas)
{
    if (!card->result.is_passed && *card->result.verdict.text && !card->is_for_daily) {
        draw_loss(card, run, view->field, canvas);
        return;
    }
    int zoom = result_medal(&card->result) ? int_min(widget_zoom(canvas), MOST_MEDAL_ZOOM) : 1;
    struct extent medal_size = {(MEDAL_COLUMNS - 1) * zoom + 1, MEDAL_ROWS * zoom};
    struct canvas nowhere = canvas_part(canvas, (struct rect){0});
    struct extent inside = {CARD_COLUMNS + medal_size.columns - MEDAL_COLUMNS,
                            draw_level_rows(card, run, medal_size, &nowhere)};
    struct canvas box =
        widget_dialog(canvas, card->result.is_passed ? view->field : view_quiet_half(view), inside,
                      name_outcome(card, run).text);
    draw_level_rows(card, run, medal_size, &box);
}

void card_draw_run(const struct card *card, const struct run *run, const struct canvas *canvas)
{
    struct scene scene = run_scene(&run->attempt);
    struct phrase place = scene_show_place(&scene, " of ");
    struct phrase figures = text_format("Score %d    Time %s", run_play(run)->score,
                                        number_format_clock(run_count_ticks(run)).text);
    if (*place.text)
        figures = text_format("%s    Level %s", figures.text, place.text);
    if (card->streak)
        figures = text_format("%s    Streak %s", figures.text, show_streak(card).text);
    canvas_text_centred(canvas, 0, figures.text, STYLE_VALUE);
    canvas_text_centred(canvas, 1, describe_rank(card, run).text,
                        card->standing == 1 ? STYLE_GOOD : STYLE_TEXT);
    if (!card->row_count)
        return;
    int left = (canvas->columns - text_width(score_heading(card->rows).text)) / 2 - 2;
    canvas_text(canvas, left, 3, score_heading(card->rows).text, STYLE_QUIET);
    for (size_t i = 0; i < card->row_count; i++) {
        size_t standing = card->first_row + i + 1;
        canvas_text(canvas, left, 4 + (int)i, score_line(&card->rows[i], standing).text,
                    standing == card->standing ? STYLE_SELECTED : STYLE_TEXT);
    }
}

void card_draw_game_over(const struct card *card, const struct run *run,
                         const struct canvas *canvas)
{
    int rows = card->row_count ? CARD_RUN_ROWS : 2;
    int zoom = widget_zoom(canvas);
    int banner_rows = BANNER_ROWS * zoom;
    struct canvas box = widget_dialog(
        canvas, canvas_area(canvas),
        (struct extent){(GAME_COLUMNS - 4) * zoom, banner_rows + 3 + rows}, "Game over");
    widget_banner(&box, 1, "GAME OVER", (struct extent){2 * zoom, zoom});
    struct canvas rest = canvas_part(&box, (struct rect){0, banner_rows + 2, box.columns, rows});
    card_draw_run(card, run, &rest);
}
