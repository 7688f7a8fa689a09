/* The first screen: the logo, the main menu, and a card about the chosen line. */
#include "base/memory.h"

#include "store/replays.h"
#include "ui/menus/saves.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define MOST_LINES 24

enum line_kind {
    LINE_CONTINUE,
    LINE_GAME,
    LINE_COURSES,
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
    [LINE_COURSES] = {"Courses",
                      "Every set of levels, built in or added, each with its own scores."},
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
    struct phrase course, progress; /* of a LINE_GAME: the title of its course, and "3/24" */
};

struct title {
    struct screen screen;
    const struct app *app;
    struct menu menu;
    struct line lines[MOST_LINES];
    int count;
    struct saves saves;
    const struct game *shown; /* whose poster is up */
    struct theme theme;       /* that game's */
};

static void show_poster(struct title *title, const struct game *game)
{
    struct diagnostics none = {0};
    title->shown = game;
    layers_load_theme(&title->theme, (struct foundation){&(struct course){.game = game}, NULL},
                      &(struct layers){.palette = title->app->request.palette}, &none);
    diag_free(&none);
}

static struct line line_of_game(const struct app *app, const struct game *game)
{
    struct diagnostics unwanted = {0};
    struct line line = {LINE_GAME, game, app_course(app, game), {"error"}};
    struct setup *setup =
        setup_open_named(app_setup_source(app), game, line.course.text, &unwanted);
    if (setup) {
        const struct course *course = &setup->course;
        line.course = text_format("%s", course->info.title);
        line.progress = text_format(
            "%zu/%zu", progress_count_cleared(&app->store->progress, course), course->count);
    }
    setup_free(setup);
    diag_free(&unwanted);
    return line;
}

static void show_save(struct title *title)
{
    title->lines[0] =
        (struct line){LINE_CONTINUE, .game = title->saves.items[title->saves.chosen].game};
}

static void refresh(struct screen *screen, struct app *app)
{
    struct title *title = (struct title *)screen;
    struct line before = title->lines[title->menu.selected];
    saves_list(&title->saves, app);
    title->count = title->saves.count > 0;
    if (title->count)
        show_save(title);
    for (game_list game = app->games; *game; game++)
        title->lines[title->count++] = line_of_game(app, *game);
    for (enum line_kind kind = LINE_COURSES; kind <= LINE_QUIT; kind++)
        if (kind != LINE_LAST_RUN || home_written_at(app->store->home->data, REPLAYS_LAST))
            title->lines[title->count++] = (struct line){.kind = kind};

    /* Back from a game, the choice is to continue it if it can be; from elsewhere, it stays. */
    title->menu.selected = 0;
    for (int i = title->count - 1; i >= 0; i--)
        if (before.game ? title->lines[i].game == before.game : title->lines[i].kind == before.kind)
            title->menu.selected = i;
    const struct game *selected = title->lines[title->menu.selected].game;
    show_poster(title, selected ? selected : title->shown);
}

static void change_difficulty(struct app *app, int step)
{
    app_change_setting(app, field_find(config_fields, "play.difficulty"), step);
}

static void choose(struct title *title, struct app *app, struct line line)
{
    switch (line.kind) {
    case LINE_CONTINUE:
        if (!resume_open(app, title->saves.items[title->saves.chosen].name.text, NULL))
            refresh(&title->screen, app); /* it may have been set aside */
        break;
    case LINE_LAST_RUN:
        playback_open_kept(app, app->store->home->data, REPLAYS_LAST);
        break;
    case LINE_GAME:
        levels_open(app, line.game, app_course(app, line.game).text, true);
        break;
    case LINE_COURSES:
        courses_open(app, NULL);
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
    if (step && title->lines[title->menu.selected].kind == LINE_CONTINUE) {
        saves_choose(&title->saves, app, title->saves.chosen + step);
        show_save(title);
    }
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

static struct menu_item list_line(const void *context, int index)
{
    const struct title *title = context;
    struct line line = title->lines[index];
    if (line.kind == LINE_GAME)
        return (struct menu_item){text_format("Play %s", line.game->name), line.progress};
    struct menu_item item = {.label = text_format("%s", fixed_lines[line.kind].label)};
    if (line.kind == LINE_CONTINUE)
        item.value = text_format(title->saves.count > 1 ? "< %s >" : "%s", line.game->name);
    if (line.kind == LINE_DIFFICULTY)
        item.value = text_format("< %s >", difficulty_names[title->app->request.difficulty]);
    return item;
}

static void draw_card(const struct title *title, const struct canvas *page, struct rect area)
{
    struct line line = title->lines[title->menu.selected];
    struct canvas card = widget_box(
        page, area,
        line.kind == LINE_GAME ? text_format("%s: %s", line.game->name,
                                             text_shorten(line.course.text, area.columns / 2).text)
                                     .text
                               : title->shown->name);
    int left = (card.columns - POSTER_COLUMNS) / 2;
    for (const struct poster_piece *piece = title->shown->drawing->poster; piece->text; piece++)
        canvas_text(&card, left + piece->column, 1 + piece->row, piece->text,
                    (unsigned)int_max(0, theme_find(card.theme, piece->style)));
    canvas_paragraph(&card, POSTER_ROWS + 2,
                     line.kind == LINE_GAME       ? line.game->summary
                     : line.kind == LINE_CONTINUE ? title->saves.about.text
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

static void on_close(struct screen *screen, struct app *app)
{
    (void)app;
    saves_free(&((struct title *)screen)->saves);
}

void title_open(struct app *app)
{
    static const struct screen_type type = {
        .key = on_key, .draw = draw, .theme = theme_of, .uncover = refresh, .close = on_close};
    struct title *title = memory_zeroed(1, sizeof *title);
    title->screen.type = &type;
    title->app = app;
    refresh(&title->screen, app);
    app_push(app, &title->screen);
}
