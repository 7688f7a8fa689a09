/* The daily challenge: today's four games, how the player and the leaders have done, the streak,
 * and the result to paste to a friend. */
#include <stdlib.h>

#include "base/memory.h"
#include "store/calendar.h"
#include "ui/menus/preview.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define LIST_COLUMNS 35
#define LEADERS_SHOWN 5

struct daily_menu {
    struct screen screen;
    const struct app *app;
    struct menu menu;
    int count; /* of games */
    int32_t day, streak;
    int shown; /* the game that the rest is about */
    struct preview preview;
    struct result whole; /* for its marks */
    struct score_list leaders;
    struct buffer summary;
    bool shows_summary;
};

static void show_game(struct daily_menu *daily, struct app *app)
{
    struct diagnostics diag = {0};
    const struct run *run = &daily->preview.run;
    daily->shown = daily->menu.selected;
    daily->day = calendar_today();
    daily->streak = dailies_count_streak(&app->store->dailies, daily->day);
    buffer_free(&daily->summary);
    dailies_write_summary(&app->store->dailies, app->games, daily->day, &daily->summary);
    preview_open(&daily->preview, app_setup_source(app), app->games[daily->shown], COURSE_DAILY, 0);
    score_list_free(&daily->leaders);
    if (run->level) {
        daily->whole = dailies_judge(run);
        score_book_read_for(&app->store->scores, &run->recording, &daily->leaders, &diag);
    }
    store_keep_trouble(app->store, &diag);
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct daily_menu *daily = (struct daily_menu *)screen;
    if (daily->shows_summary) {
        daily->shows_summary = key.kind != KEY_PRESS;
        return;
    }
    enum menu_result result = menu_key(&daily->menu, daily->count, key);
    if (daily->menu.selected != daily->shown)
        show_game(daily, app);
    const struct game *game = app->games[daily->shown];
    if (key.action == ACTION_HELP)
        help_open(app, game, daily->preview.run.level ? &daily->preview.run.attempt : NULL);
    else if (key.action == ACTION_C && daily->summary.size)
        daily->shows_summary = true;
    else if (key.action == ACTION_B && daily->leaders.count)
        playback_open_score(app, daily->leaders.items);
    else if (result == MENU_CHOSEN)
        play_open_named(app, game, COURSE_DAILY);
    else if (result == MENU_BACK)
        app_pop(app);
}

static struct menu_item list_game(const void *context, int index)
{
    const struct daily_menu *daily = context;
    const struct game *game = daily->app->games[index];
    struct daily own = dailies_find(&daily->app->store->dailies, game, daily->day);
    return (struct menu_item){.label = text_format("%s", game->name),
                              dailies_show_best(&own, game),
                              .has_stars = true,
                              .medal = own.medal};
}

static struct phrase describe_streak(const struct daily_menu *daily)
{
    if (!daily->streak)
        return text_format("Play one to start a streak.");
    return text_format("Streak: %d day%s%s", daily->streak, daily->streak == 1 ? "" : "s",
                       daily->summary.size ? "" : "; keep it going!");
}

static void draw_leaders(const struct daily_menu *daily, const struct canvas *canvas, int row)
{
    const struct score_list *leaders = &daily->leaders;
    canvas_text(canvas, 0, row++, leaders->count ? "Today's best" : "No scores yet today.",
                leaders->count ? STYLE_HEADING : STYLE_QUIET);
    /* The player's own is always among them. */
    size_t own = leaders->count;
    for (size_t i = 0; i < leaders->count; i++)
        own = text_equals(leaders->items[i].player, daily->app->store->player) ? i : own;
    for (size_t line = 0; line < LEADERS_SHOWN && line < leaders->count; line++) {
        size_t i = line == LEADERS_SHOWN - 1 && own > line && own < leaders->count ? own : line;
        const struct score *score = &leaders->items[i];
        canvas_text(
            canvas, 0, row++,
            text_format("%2zu. %8s  %s", i + 1, score_value(score).text, score->player).text,
            i == own ? STYLE_VALUE : STYLE_TEXT);
    }
}

static void draw_about(const struct daily_menu *daily, const struct canvas *canvas)
{
    const struct run *run = &daily->preview.run;
    int32_t minutes = (calendar_seconds_left() + 59) / 60;
    canvas_text(canvas, 0, 0, describe_streak(daily).text, STYLE_GOOD);
    canvas_text(canvas, 0, 1,
                text_format("New levels in %d h %02d min", minutes / 60, minutes % 60).text,
                STYLE_QUIET);
    if (!run->level)
        return;
    canvas_text(
        canvas, 0, 3,
        run->course->count > 1
            ? text_format("%s, and %zu more", run->level->info.title, run->course->count - 1).text
            : run->level->info.title,
        STYLE_HEADING);
    int row = 4;
    for (enum medal medal = MEDAL_BRONZE; medal < MEDAL_END; medal++)
        if (daily->whole.marks[medal])
            widget_mark(canvas, row++, &daily->whole, medal);
    draw_leaders(daily, canvas, row + 1);
}

/* With no frame or picture beside it, so that whole lines can be selected. */
static void draw_summary(const struct daily_menu *daily, const struct canvas *canvas,
                         struct footer *footer)
{
    char *text = memory_copy_text(daily->summary.bytes);
    char *rest = text;
    int row = 1;
    for (const char *line; (line = source_next_line(&rest));)
        canvas_text(canvas, 0, row++, line, STYLE_VALUE);
    canvas_paragraph(canvas, row + 1,
                     "Hold Shift and drag to select this. It is also printed when you leave.",
                     STYLE_QUIET);
    footer_add(footer, "Any key", "back");
    free(text);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct daily_menu *daily = (struct daily_menu *)screen;
    if (daily->shows_summary) {
        draw_summary(daily, canvas, footer);
        return;
    }
    int rows = int_min(canvas->rows, 3 * GAME_ROWS);
    struct spread spread =
        widget_spread(canvas, LIST_COLUMNS, rows - daily->count - 2,
                      text_format("Daily challenge %s", date_format(daily->day).text).text);
    menu_draw(&daily->menu, daily->count, list_game, daily, &spread.list);
    draw_about(daily, &spread.about);
    preview_draw(app, &daily->preview, &spread.picture);
    footer_add(footer, "Enter", "play");
    if (daily->summary.size)
        footer_add_action(footer, ACTION_C, "share");
    if (daily->leaders.count)
        footer_add_action(footer, ACTION_B, "watch the best");
    footer_add_action(footer, ACTION_HELP, "help");
    footer_add_action(footer, ACTION_LEAVE, "back");
}

static const struct theme *theme_of(const struct screen *screen)
{
    const struct level *level = ((const struct daily_menu *)screen)->preview.run.level;
    return level ? &level->theme : NULL;
}

static void on_uncover(struct screen *screen, struct app *app)
{
    show_game((struct daily_menu *)screen, app);
}

static void on_close(struct screen *screen, struct app *app)
{
    struct daily_menu *daily = (struct daily_menu *)screen;
    if (daily->summary.size)
        app->store->daily_day = daily->day;
    preview_close(&daily->preview);
    score_list_free(&daily->leaders);
    buffer_free(&daily->summary);
}

void daily_open(struct app *app)
{
    static const struct screen_type type = {
        .key = on_key, .draw = draw, .theme = theme_of, .uncover = on_uncover, .close = on_close};
    struct daily_menu *daily = memory_zeroed(1, sizeof *daily);
    daily->screen.type = &type;
    daily->app = app;
    while (app->games[daily->count])
        daily->count++;
    show_game(daily, app);
    app_push(app, &daily->screen);
}
