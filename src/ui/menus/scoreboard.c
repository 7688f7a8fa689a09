/* The score tables, one board at a time. */
#include "base/memory.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

struct scoreboard {
    struct screen screen;
    const struct table_file *scores;
    int board; /* counting from the table's first */
    struct menu menu;
};

/* The best score of board number `wanted`, or NULL. `*boards` is how many there are. */
static const struct score *find_board(const struct table_file *table, int wanted, int *boards)
{
    const struct score *found = NULL;
    *boards = 0;
    for (const struct score *best = NULL; (best = scores_next_board(table, best));)
        if ((*boards)++ == wanted)
            found = best;
    return found;
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct scoreboard *scoreboard = (struct scoreboard *)screen;
    int boards;
    const struct score *best = find_board(scoreboard->scores, scoreboard->board, &boards);
    enum menu_result result =
        menu_key(&scoreboard->menu, (int)scores_count_from(scoreboard->scores, best), key);
    if (result == MENU_BACK) {
        app_pop(app);
    } else if (result == MENU_CHOSEN) {
        playback_open_kept(app, &app->store->shared,
                           score_replay_name(best + scoreboard->menu.selected).text);
    } else if (result == MENU_LESS || result == MENU_MORE) {
        scoreboard->board = int_wrap(scoreboard->board + (result == MENU_LESS ? -1 : 1), boards);
        scoreboard->menu.selected = 0;
    }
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
    int boards;
    const struct score *best = find_board(scoreboard->scores, scoreboard->board, &boards);
    struct canvas box = widget_dialog(canvas, canvas_area(canvas),
                                      (struct extent){60, SCORES_PER_PLAYER + 5}, "Scores");
    (void)app;
    if (best) {
        canvas_text(&box, 2, 1, score_board_name(best).text, STYLE_VALUE);
        canvas_text_right(&box, 1, text_format("< %d/%d >", scoreboard->board + 1, boards).text,
                          STYLE_KEY);
        canvas_text(&box, 2, 3, score_heading(best).text, STYLE_QUIET);
        struct canvas list = canvas_part(&box, (struct rect){0, 4, box.columns, SCORES_PER_PLAYER});
        menu_draw(&scoreboard->menu, (int)scores_count_from(scoreboard->scores, best), list_score,
                  best, &list);
        footer_add(footer, "Enter", "watch the run");
        footer_add(footer, "Left/Right", "other tables");
    } else {
        canvas_text_centred(&box, box.rows / 2, "No scores yet. Go and set one.", STYLE_TEXT);
    }
    footer_add_action(footer, ACTION_LEAVE, "back");
}

void scoreboard_open(struct app *app)
{
    static const struct screen_type type = {.key = on_key, .draw = draw};
    struct scoreboard *scoreboard = memory_zeroed(1, sizeof *scoreboard);
    scoreboard->screen.type = &type;
    store_refresh_scores(app->store);
    scoreboard->scores = &app->store->scores;
    app_push(app, &scoreboard->screen);
}
