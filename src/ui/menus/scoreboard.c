/* The score tables, one board at a time. */
#include "base/memory.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

struct scoreboard {
    struct screen screen;
    struct score_list boards; /* one score of each */
    int board;
    struct score_list table; /* that board's */
    struct menu menu;
};

static void show_board(struct scoreboard *scoreboard, struct store *store, int board)
{
    struct diagnostics diag = {0};
    scoreboard->board = int_wrap(board, (int32_t)scoreboard->boards.count);
    scoreboard->menu.selected = 0;
    score_list_free(&scoreboard->table);
    if (scoreboard->boards.count)
        score_book_read(&store->scores, &scoreboard->boards.items[scoreboard->board].board,
                        &scoreboard->table, &diag);
    store_keep_trouble(store, &diag);
}

static void watch(struct app *app, const struct score *score)
{
    struct phrase name = score_book_find_replay(&app->store->scores, score);
    if (*name.text)
        playback_open_kept(app, app->store->scores.folder, name.text);
    else
        app_notify(app, "The replay of this score is no longer kept.");
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct scoreboard *scoreboard = (struct scoreboard *)screen;
    enum menu_result result = menu_key(&scoreboard->menu, (int)scoreboard->table.count, key);
    if (result == MENU_BACK)
        app_pop(app);
    else if (result == MENU_CHOSEN)
        watch(app, &scoreboard->table.items[scoreboard->menu.selected]);
    else if (result == MENU_LESS || result == MENU_MORE)
        show_board(scoreboard, app->store, scoreboard->board + (result == MENU_LESS ? -1 : 1));
}

static struct menu_item list_score(const void *context, int index)
{
    return (struct menu_item){score_line((const struct score *)context + index, (size_t)index + 1),
                              {""}};
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct scoreboard *scoreboard = (struct scoreboard *)screen;
    const struct score *best = scoreboard->table.items;
    struct canvas box = widget_dialog(canvas, canvas_area(canvas),
                                      (struct extent){60, SCORES_PER_PLAYER + 5}, "Scores");
    (void)app;
    if (best) {
        canvas_text(&box, 2, 1, score_board_name(best).text, STYLE_VALUE);
        canvas_text_right(
            &box, 1,
            text_format(" < %d/%zu >", scoreboard->board + 1, scoreboard->boards.count).text,
            STYLE_KEY);
        canvas_text(&box, 2, 3, score_heading(best).text, STYLE_QUIET);
        struct canvas list = canvas_part(&box, (struct rect){0, 4, box.columns, SCORES_PER_PLAYER});
        menu_draw(&scoreboard->menu, (int)scoreboard->table.count, list_score, best, &list);
        footer_add(footer, "Enter", "watch the run");
        footer_add(footer, "Left/Right", "other tables");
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

void scoreboard_open(struct app *app)
{
    static const struct screen_type type = {.key = on_key, .draw = draw, .close = on_close};
    struct scoreboard *scoreboard = memory_zeroed(1, sizeof *scoreboard);
    scoreboard->screen.type = &type;
    struct diagnostics diag = {0};
    score_book_sample(&app->store->scores, &scoreboard->boards, &diag);
    store_keep_trouble(app->store, &diag);
    show_board(scoreboard, app->store, 0);
    app_push(app, &scoreboard->screen);
}
