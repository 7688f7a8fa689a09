#include "ui/lobby/leaders.h"

#include "base/hash.h"
#include "store/calendar.h"
#include "store/score_file.h"

#define MOST_SHOWN 9
/* In milliseconds. A large table takes a while to read. */
#define LOOK_GAP 10000

void leaders_refresh(struct leaders *leaders, struct app *app)
{
    struct store *store = app->store;
    const char *folder = store->scores.folder;
    uint64_t stamp = hash_int((uint64_t)home_written_at(folder, SCORE_FILE_NAME) << 32 ^
                                  home_size(folder, SCORE_FILE_NAME),
                              calendar_today());
    if (stamp == leaders->stamp || app->now < leaders->next_look)
        return;
    leaders->stamp = stamp;
    leaders->next_look = app->now + LOOK_GAP;
    leaders->scores.count = 0;
    for (game_list game = app->games; *game; game++) {
        struct diagnostics diag = {0};
        struct score_list table = {0};
        struct board board = board_of_daily(*game, calendar_today());
        score_book_read(&store->scores, &board, &table, &diag);
        for (size_t i = 0; i < table.count && i < MOST_SHOWN; i++)
            score_list_add(&leaders->scores, &table.items[i]);
        score_list_free(&table);
        store_keep_trouble(store, &diag);
    }
}

void leaders_free(struct leaders *leaders)
{
    score_list_free(&leaders->scores);
}

static void draw_game(const struct leaders *leaders, const struct app *app, const struct game *game,
                      const struct canvas *canvas)
{
    int row = 0;
    canvas_text(canvas, 0, 0, game->name, STYLE_HEADING);
    for (size_t i = 0; i < leaders->scores.count; i++) {
        const struct score *score = &leaders->scores.items[i];
        if (!text_equals(score->board.game, game->name))
            continue;
        bool is_own = text_equals(score->player, app->store->player);
        canvas_text(canvas, 7, row, text_shorten(score->player, SCENE_NAME_COLUMNS).text,
                    is_own ? STYLE_GOOD : STYLE_TEXT);
        canvas_text_right(canvas, row++, score_value(score).text, STYLE_VALUE);
    }
    if (!row)
        canvas_text(canvas, 7, 0, "nobody yet", STYLE_QUIET);
}

void leaders_draw(const struct leaders *leaders, const struct app *app, const struct canvas *canvas)
{
    int count = 0;
    while (app->games[count])
        count++;
    int rows = (canvas->rows + 1) / int_max(1, count);
    for (int i = 0; i < count; i++) {
        struct canvas part =
            canvas_part(canvas, (struct rect){0, i * rows, canvas->columns, rows - 1});
        draw_game(leaders, app, app->games[i], &part);
    }
}
