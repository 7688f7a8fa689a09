/* The first screen: the logo, the main menu, and a card about the chosen line. */
#include "base/memory.h"
#include "base/number.h"
#include "store/replays.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define MOST_LINES 24

enum line_kind {
    LINE_CONTINUE,
    LINE_GAME,
    LINE_DIFFICULTY,
    LINE_SCORES,
    LINE_LAST_RUN,
    LINE_SETTINGS,
    LINE_HELP,
    LINE_QUIT
};

static const struct {
    const char *label, *about;
} fixed_lines[] = {
    [LINE_CONTINUE] = {"Continue", NULL},
    [LINE_LAST_RUN] = {"Watch last run", "Your latest game, played back."},
    [LINE_DIFFICULTY] = {"Difficulty",
                         "Left and Right change it. Each difficulty has its own score tables."},
    [LINE_SCORES] = {"Scores", "The best runs of each game, each with its replay."},
    [LINE_SETTINGS] = {"Settings", "Colours, motion, sound, the mouse and the keys."},
    [LINE_HELP] = {"Help", "The keys that every game shares."},
    [LINE_QUIT] = {"Quit", "Back to the shell."},
};

struct line {
    enum line_kind kind;
    const struct game *game;
};

struct saved {
    const struct game *game;
    struct phrase name; /* of its file */
    int64_t time;
};

struct title {
    struct screen screen;
    const struct app *app;
    struct menu menu;
    struct line lines[MOST_LINES];
    int count;
    struct saved saves[MOST_LINES]; /* the latest first */
    int save_count, chosen_save;
    struct phrase about_save;
    const struct game *shown; /* whose poster is up */
    struct theme theme;       /* that game's */
};

static void show_poster(struct title *title, const struct game *game)
{
    struct diagnostics none = {0};
    title->shown = game;
    level_load_theme(&title->theme, game, &(struct layers){.palette = title->app->request.palette},
                     &none);
    diag_free(&none);
}

static void add_save(struct title *title, const struct game *game, bool is_campaign)
{
    struct saved save = {game, replays_saved_name(game, is_campaign), 0};
    save.time = home_written_at(title->app->store->home->data, save.name.text);
    if (!save.time)
        return;
    int place = title->save_count++;
    for (; place > 0 && title->saves[place - 1].time < save.time; place--)
        title->saves[place] = title->saves[place - 1];
    title->saves[place] = save;
}

static void choose_save(struct title *title, int index)
{
    const struct app *app = title->app;
    title->chosen_save = int_wrap(index, title->save_count);
    const struct saved *save = &title->saves[title->chosen_save];
    title->lines[0] = (struct line){LINE_CONTINUE, save->game};
    title->about_save = text_format("This saved run cannot be read. Enter says why.");
    struct diagnostics unwanted = {0};
    struct recording recording;
    if (replays_load(app->store->home, save->name.text, app->games, &recording, &unwanted)) {
        const struct segment *last = recording.segments[recording.count - 1];
        struct phrase level =
            recording.is_campaign
                ? text_format("Level %d of %d", last->level_number, last->level_count)
                : text_excerpt(last->files->name);
        title->about_save =
            text_format("%s on %s, %s in.", level.text, difficulty_names[last->difficulty],
                        number_format_clock(last->ticks).text);
        recording_free(&recording);
    }
    diag_free(&unwanted);
}

static void list_saved_runs(struct title *title, const struct app *app)
{
    title->save_count = 0;
    for (game_list game = app->games; *game; game++) {
        add_save(title, *game, true);
        add_save(title, *game, false);
    }
    title->count = title->save_count > 0;
    if (title->count)
        choose_save(title, 0);
}

static void refresh(struct screen *screen, struct app *app)
{
    struct title *title = (struct title *)screen;
    struct line before = title->lines[title->menu.selected];
    list_saved_runs(title, app);
    for (game_list game = app->games; *game; game++)
        title->lines[title->count++] = (struct line){LINE_GAME, *game};
    for (enum line_kind kind = LINE_DIFFICULTY; kind <= LINE_QUIT; kind++)
        if (kind != LINE_LAST_RUN || home_written_at(app->store->home->data, REPLAYS_LAST))
            title->lines[title->count++] = (struct line){kind, NULL};

    /* Back from a game, the choice is to continue it if it can be; from elsewhere, it stays. */
    title->menu.selected = 0;
    for (int i = title->count - 1; i >= 0; i--)
        if (before.game ? title->lines[i].game == before.game : title->lines[i].kind == before.kind)
            title->menu.selected = i;
    const struct game *selected = title->lines[title->menu.selected].game;
    show_poster(title, selected ? selected : title->shown);
}

static void continue_game(struct app *app, const struct saved *save)
{
    struct diagnostics diag = {0};
    if (!play_continue(app, save->name.text, &diag))
        app_notify(app, diag_text(&diag));
    diag_free(&diag);
}

static void change_difficulty(struct app *app, int step)
{
    app_change_setting(app, field_find(config_fields, "play.difficulty"), step);
}

static void choose(const struct title *title, struct app *app, struct line line)
{
    switch (line.kind) {
    case LINE_CONTINUE:
        continue_game(app, &title->saves[title->chosen_save]);
        break;
    case LINE_LAST_RUN:
        playback_open_kept(app, app->store->home, REPLAYS_LAST);
        break;
    case LINE_GAME:
        levels_open(app, line.game);
        break;
    case LINE_DIFFICULTY:
        change_difficulty(app, 1);
        break;
    case LINE_SCORES:
        scoreboard_open(app);
        break;
    case LINE_SETTINGS:
        settings_open(app);
        break;
    case LINE_HELP:
        help_open(app, NULL);
        break;
    case LINE_QUIT:
        app_pop(app);
        break;
    }
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct title *title = (struct title *)screen;
    enum menu_result result = menu_key(&title->menu, title->count, key);
    int step = (result == MENU_MORE) - (result == MENU_LESS);
    if (step && title->lines[title->menu.selected].kind == LINE_CONTINUE)
        choose_save(title, title->chosen_save + step);
    struct line line = title->lines[title->menu.selected];
    if (line.game && line.game != title->shown)
        show_poster(title, line.game);
    if (key.action == ACTION_HELP)
        help_open(app, line.game);
    else if (result == MENU_CHOSEN)
        choose(title, app, line);
    else if (step && line.kind == LINE_DIFFICULTY)
        change_difficulty(app, step);
    else if (key.action == ACTION_LEAVE)
        app_pop(app);
    else if (result == MENU_BACK) /* a lone Esc may be half of an arrow key, so it never quits */
        title->menu.selected = title->count - 1;
}

static struct phrase describe_progress(const struct app *app, const struct game *game)
{
    struct course campaign = setup_campaign(game);
    size_t cleared = 0;
    for (size_t i = 0; i < campaign.count; i++)
        cleared += store_is_cleared(app->store, game, level_id(&campaign.levels[i], true).text);
    return text_format("%zu/%zu", cleared, campaign.count);
}

static struct menu_item list_line(const void *context, int index)
{
    const struct title *title = context;
    struct line line = title->lines[index];
    if (line.kind == LINE_GAME)
        return (struct menu_item){text_format("Play %s", line.game->name),
                                  describe_progress(title->app, line.game)};
    struct menu_item item = {.label = text_format("%s", fixed_lines[line.kind].label)};
    if (line.kind == LINE_CONTINUE)
        item.value = text_format(title->save_count > 1 ? "< %s >" : "%s", line.game->name);
    if (line.kind == LINE_DIFFICULTY)
        item.value = text_format("< %s >", difficulty_names[title->app->request.difficulty]);
    return item;
}

static void draw_card(const struct title *title, const struct canvas *page, struct rect area)
{
    struct line line = title->lines[title->menu.selected];
    struct canvas card = widget_box(page, area, title->shown->name);
    int left = (card.columns - POSTER_COLUMNS) / 2;
    for (const struct poster_piece *piece = title->shown->drawing->poster; piece->text; piece++)
        canvas_text(&card, left + piece->column, 1 + piece->row, piece->text,
                    (unsigned)int_max(0, theme_find(card.theme, piece->style)));
    canvas_paragraph(&card, POSTER_ROWS + 2,
                     line.kind == LINE_GAME       ? line.game->summary
                     : line.kind == LINE_CONTINUE ? title->about_save.text
                                                  : fixed_lines[line.kind].about,
                     STYLE_TEXT);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    enum { SKY = 7, CELLS_PER_STAR = 45 };
    struct title *title = (struct title *)screen;
    struct canvas page = widget_page(canvas);
    (void)app;
    canvas_stars(canvas, SKY, canvas->columns * canvas->rows / CELLS_PER_STAR);
    canvas_fill(&page, (struct rect){1, 1, page.columns - 2, BANNER_ROWS + 1}, ' ', STYLE_TEXT);
    widget_banner(&page, 1, "RICOTTY", 3);
    canvas_text_centred(&page, BANNER_ROWS + 1, "an arcade for your terminal", STYLE_QUIET);

    struct canvas list = widget_box(&page, (struct rect){2, 8, 31, 14}, "");
    int top = title->count < list.rows - 1;
    list = canvas_part(&list, (struct rect){0, top, list.columns, list.rows - top});
    menu_draw(&title->menu, title->count, list_line, title, &list);
    draw_card(title, &page, (struct rect){34, 8, 44, 14});

    footer_add(footer, "Up/Down", "choose");
    footer_add(footer, "Enter", "select");
    footer_add_action(footer, ACTION_HELP, "help");
    footer_add_action(footer, ACTION_LEAVE, "quit");
}

static const struct theme *theme_of(const struct screen *screen)
{
    return &((const struct title *)screen)->theme;
}

void title_open(struct app *app)
{
    static const struct screen_type type = {
        .key = on_key, .draw = draw, .theme = theme_of, .uncover = refresh};
    struct title *title = memory_zeroed(1, sizeof *title);
    title->screen.type = &type;
    title->app = app;
    refresh(&title->screen, app);
    app_push(app, &title->screen);
}
