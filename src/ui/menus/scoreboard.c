/* The score tables: the best of each, by game, and then one whole. */
#include "base/memory.h"
#include "store/calendar.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define BOX_COLUMNS 70
#define DAILIES_SHOWN 7 /* days */

struct scoreboard {
    struct screen screen;
    struct score_list boards; /* the best score of each */
    struct menu overview;
    bool shows_table;
    struct score_list table; /* of the chosen board */
    struct menu menu;
};

static void show_table(struct scoreboard *scoreboard, struct store *store, int board)
{
    struct diagnostics diag = {0};
    scoreboard->overview.selected = int_wrap(board, (int32_t)scoreboard->boards.count);
    scoreboard->menu.selected = 0;
    scoreboard->shows_table = true;
    score_list_free(&scoreboard->table);
    score_book_read(&store->scores, &scoreboard->boards.items[scoreboard->overview.selected].board,
                    &scoreboard->table, &diag);
    store_keep_trouble(store, &diag);
}

static bool starts_game(const struct score *boards, int index)
{
    return index == 0 || !text_equals(boards[index].board.game, boards[index - 1].board.game);
}

static void use_overview(struct scoreboard *scoreboard, struct app *app, struct key key)
{
    int count = (int)scoreboard->boards.count;
    int *selected = &scoreboard->overview.selected;
    enum menu_result result = menu_key(&scoreboard->overview, count, key);
    if (result == MENU_BACK) {
        app_pop(app);
    } else if (result == MENU_CHOSEN) {
        show_table(scoreboard, app->store, *selected);
    } else if (result != MENU_NOTHING) {
        do
            *selected = int_wrap(*selected + (result == MENU_LESS ? -1 : 1), count);
        while (!starts_game(scoreboard->boards.items, *selected));
    }
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct scoreboard *scoreboard = (struct scoreboard *)screen;
    if (!scoreboard->shows_table) {
        use_overview(scoreboard, app, key);
        return;
    }
    enum menu_result result = menu_key(&scoreboard->menu, (int)scoreboard->table.count, key);
    if (result == MENU_BACK)
        scoreboard->shows_table = false;
    else if (result == MENU_CHOSEN)
        playback_open_score(app, &scoreboard->table.items[scoreboard->menu.selected]);
    else if (result != MENU_NOTHING)
        show_table(scoreboard, app->store,
                   scoreboard->overview.selected + (result == MENU_LESS ? -1 : 1));
}

static struct menu_item list_board(const void *context, int index)
{
    const struct score *best = (const struct score *)context + index;
    const struct board *board = &best->board;
    return (struct menu_item){
        .label = text_format("%-26s %s%s%s", text_shorten(best->title, 26).text,
                             difficulty_names[board->difficulty], *board->choices ? ", " : "",
                             board->choices),
        .value = text_format("%s%s  %-10s", score_value(best).text, board->is_timed ? " s" : "",
                             text_shorten(best->player, 10).text),
        .heading = text_format("%s", starts_game(context, index) ? board->game : "")};
}

static struct menu_item list_score(const void *context, int index)
{
    return (struct menu_item){
        .label = score_line((const struct score *)context + index, (size_t)index + 1)};
}

static void draw_table(struct scoreboard *scoreboard, const struct canvas *box,
                       struct footer *footer)
{
    const struct score *best = &scoreboard->boards.items[scoreboard->overview.selected];
    canvas_text(box, 2, 1, score_board_name(best).text, STYLE_VALUE);
    canvas_text_right(
        box, 1,
        text_format(" < %d/%zu >", scoreboard->overview.selected + 1, scoreboard->boards.count)
            .text,
        STYLE_KEY);
    canvas_text(box, 2, 3, score_heading(best).text, STYLE_QUIET);
    struct canvas list = canvas_part(box, (struct rect){0, 4, box->columns, box->rows});
    menu_draw(&scoreboard->menu, (int)scoreboard->table.count, list_score, scoreboard->table.items,
              &list);
    footer_add(footer, "Enter", "watch the run");
    footer_add(footer, "Left/Right", "other tables");
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct scoreboard *scoreboard = (struct scoreboard *)screen;
    struct canvas box =
        widget_dialog(canvas, canvas_area(canvas),
                      (struct extent){BOX_COLUMNS, canvas->rows * 2 / 3 + 4}, "Scores");
    (void)app;
    if (scoreboard->shows_table) {
        draw_table(scoreboard, &box, footer);
    } else if (scoreboard->boards.count) {
        menu_draw(&scoreboard->overview, (int)scoreboard->boards.count, list_board,
                  scoreboard->boards.items, &box);
        footer_add(footer, "Enter", "the whole table");
        footer_add(footer, "Left/Right", "other games");
    } else {
        canvas_text_centred(&box, box.rows / 2, "No scores yet. Go and set one.", STYLE_TEXT);
    }
    footer_add_action(footer, ACTION_LEAVE, "back");
}

static void on_close(struct screen *screen, struct app *app)
{
    struct scoreboard *scoreboard = (struct scoreboard *)screen;
    (void)app;
    score_list_free(&scoreboard->boards);
    score_list_free(&scoreboard->table);
}

/* There are four more each day. */
static void drop_old_dailies(struct score_list *boards)
{
    size_t kept = 0;
    for (size_t i = 0; i < boards->count; i++) {
        int32_t day;
        if (!board_is_daily(&boards->items[i].board, &day) ||
            calendar_today() - day < DAILIES_SHOWN)
            boards->items[kept++] = boards->items[i];
    }
    boards->count = kept;
}

void scoreboard_open(struct app *app)
{
    static const struct screen_type type = {.key = on_key, .draw = draw, .close = on_close};
    struct scoreboard *scoreboard = memory_zeroed(1, sizeof *scoreboard);
    scoreboard->screen.type = &type;
    struct diagnostics diag = {0};
    score_book_sample(&app->store->scores, &scoreboard->boards, &diag);
    drop_old_dailies(&scoreboard->boards);
    store_keep_trouble(app->store, &diag);
    app_push(app, &scoreboard->screen);
}
