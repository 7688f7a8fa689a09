/* The first screen: the logo, the main menu, and the chosen game playing itself. */
#include "base/memory.h"
#include "store/calendar.h"
#include "store/replays.h"
#include "ui/menus/lookout.h"
#include "ui/menus/saves.h"
#include "ui/screens.h"
#include "ui/watch/autoplay.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define MOST_LINES 24
#define MENU_COLUMNS 29
#define LOGO_BRICKS 27
/* So that a menu left open costs nothing. */
#define MOVING_TICKS (30 * TICKS_PER_SECOND)

enum line_kind {
    LINE_CONTINUE,
    LINE_GAME,
    LINE_JOIN,
    LINE_DAILY,
    LINE_ENDLESS,
    LINE_PAIRING,
    LINE_LOBBY,
    LINE_COURSES,
    LINE_EDITOR,
    LINE_DEMO,
    LINE_SCORES,
    LINE_LAST_RUN,
    LINE_DIFFICULTY,
    LINE_LOOK,
    LINE_SETTINGS,
    LINE_QUIT
};

static const struct {
    const char *label, *about;
    const char *setting; /* that Left and Right change */
} fixed_lines[] = {
    [LINE_CONTINUE] = {.label = "Continue"},
    [LINE_DAILY] = {.label = "Daily challenge",
                    "The same three minutes for everyone, new each day."},
    [LINE_ENDLESS] = {.label = "Endless",
                      "It climbs until you lose. Left and Right choose the game."},
    [LINE_PAIRING] = {.label = "Two players",
                      "With the bot, at this keyboard, or at another terminal."},
    [LINE_LOBBY] = {.label = "Lobby", "Who is here, games to watch or join, and today's leaders."},
    [LINE_COURSES] = {.label = "Courses",
                      "Every set of levels, built in or added, each with its own scores."},
    [LINE_EDITOR] = {.label = "Make levels", "Paint, try and save levels and courses of your own."},
    [LINE_DEMO] = {.label = "Watch the bot", "Left and Right choose the game."},
    [LINE_SCORES] = {.label = "Scores", "The best runs of each game, each with its replay."},
    [LINE_LAST_RUN] = {.label = "Watch last run", "Your latest game, played back."},
    [LINE_DIFFICULTY] = {"Difficulty", "Each difficulty has its own medals and score tables.",
                         "play.difficulty"},
    [LINE_LOOK] = {"Look", "ASCII works everywhere. Blocks are finer and rounder.", "display.look"},
    [LINE_SETTINGS] = {.label = "Settings", "Colours, motion, sound, the mouse and the keys."},
    [LINE_QUIT] = {.label = "Quit", "Your runs are kept."},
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
    struct lookout lookout;
    int32_t streak;
    const struct game *favoured; /* last opened or picked, for the lines that serve every game */
    const struct game *shown;
    /* Of the game shown; not open if the player's own files keep it from loading. */
    struct autoplay picture;
    int moving_ticks; /* that it has left */
};

static void show_game(struct title *title, struct app *app, const struct game *game)
{
    struct diagnostics unwanted = {0};
    autoplay_close(&title->picture);
    struct setup *setup = setup_open_named(app_setup_source(app), game, NULL, &unwanted);
    if (setup)
        autoplay_open(&title->picture, app, setup, 0, &unwanted);
    playfield_clear(&title->picture.playfield);
    title->picture.playfield.is_silent = true;
    title->shown = game;
    title->moving_ticks = title->picture.setup && !app_is_calm(app) ? MOVING_TICKS : 0;
    diag_free(&unwanted);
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

/* A guest of a kiosk gets no way to the disk. */
static bool is_offered(const struct app *app, enum line_kind kind)
{
    const struct home *home = app->store->home;
    if (kind == LINE_LOBBY)
        return app->presence != NULL;
    if (kind == LINE_EDITOR)
        return !home->shared && home->data;
    return kind != LINE_LAST_RUN || home_written_at(home->data, REPLAYS_LAST);
}

static const struct game *game_of_save(const struct title *title)
{
    return title->saves.items[title->saves.chosen].game;
}

/* The first open game has a line: at the very top, if its seat is being held for this player. */
static void list_lines(struct title *title, const struct app *app)
{
    const struct offers *offers = &title->lookout.offers;
    struct line join = {LINE_JOIN, .game = offers->count ? offers->items->game : NULL};
    bool is_awaited = offers->count && *offers->items->awaited.name;
    title->count = 0;
    if (is_awaited)
        title->lines[title->count++] = join;
    if (title->saves.count)
        title->lines[title->count++] = (struct line){LINE_CONTINUE, .game = game_of_save(title)};
    for (game_list game = app->games; *game; game++)
        title->lines[title->count++] = line_of_game(app, *game);
    if (offers->count && !is_awaited)
        title->lines[title->count++] = join;
    for (enum line_kind kind = LINE_DAILY; kind <= LINE_QUIT; kind++)
        if (is_offered(app, kind))
            title->lines[title->count++] = (struct line){.kind = kind};
}

/* It keeps its place. Where a run that was continued has ended, that is the run's game. */
static int find_line(const struct title *title, struct line before)
{
    int found = 0;
    for (int i = title->count - 1; i >= 0; i--) {
        if (title->lines[i].game == before.game && title->lines[i].kind == before.kind)
            return i;
        found = before.game && title->lines[i].game == before.game ? i : found;
    }
    return found;
}

static void relist(struct title *title, const struct app *app)
{
    struct line before = title->lines[title->menu.selected];
    list_lines(title, app);
    title->menu.selected = title->shown ? find_line(title, before) : 0;
}

static bool takes_any_game(enum line_kind kind)
{
    return kind == LINE_DEMO || kind == LINE_ENDLESS;
}

static const struct game *game_to_show(const struct title *title)
{
    const struct game *own = title->lines[title->menu.selected].game;
    return own ? own : title->favoured;
}

static void refresh(struct screen *screen, struct app *app)
{
    struct title *title = (struct title *)screen;
    saves_list(&title->saves, app);
    lookout_look(&title->lookout, app);
    title->streak = dailies_count_streak(&app->store->dailies, calendar_today());
    relist(title, app);
    if (!title->favoured)
        title->favoured = title->lines[0].game;
    show_game(title, app, game_to_show(title));
}

static void prepare(struct screen *screen, struct app *app, struct waits *waits)
{
    lookout_prepare(&((struct title *)screen)->lookout, app, screen, waits);
}

static enum stir attend(struct screen *screen, struct app *app, const struct waits *ready)
{
    struct title *title = (struct title *)screen;
    (void)ready;
    if (!lookout_is_due(&title->lookout, app, screen) || !lookout_look(&title->lookout, app))
        return STIR_NONE;
    relist(title, app);
    return STIR_REDRAW;
}

static void open_demo(struct app *app, const struct game *game)
{
    struct diagnostics diag = {0};
    struct setup *setup =
        setup_open_named(app_setup_source(app), game, app_course(app, game).text, &diag);
    if (!setup || !demo_open(app, setup, (struct play_options){0}, &diag))
        app_report(app, &diag);
    diag_free(&diag);
}

static void change(struct title *title, struct app *app, enum line_kind kind, int step)
{
    if (kind == LINE_CONTINUE) {
        saves_choose(&title->saves, app, title->saves.chosen + step);
        title->lines[title->menu.selected].game = game_of_save(title);
    } else if (takes_any_game(kind)) {
        title->favoured = game_after(app->games, title->favoured, step);
    } else if (fixed_lines[kind].setting) {
        app_change_setting(app, field_find(config_fields, fixed_lines[kind].setting), step);
    }
}

static void choose(struct title *title, struct app *app, struct line line)
{
    title->favoured = game_to_show(title);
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
    case LINE_JOIN:
        match_join(app, title->lookout.offers.items);
        break;
    case LINE_DAILY:
        daily_open(app);
        break;
    case LINE_ENDLESS:
        play_open_named(app, title->favoured, COURSE_ENDLESS);
        break;
    case LINE_PAIRING:
        pairing_open(app);
        break;
    case LINE_LOBBY:
        lobby_open(app);
        break;
    case LINE_COURSES:
        courses_open(app, NULL);
        break;
    case LINE_EDITOR:
        folder_open(app, app->store->home->level_folders.items[0], NULL);
        break;
    case LINE_DEMO:
        open_demo(app, title->favoured);
        break;
    case LINE_DIFFICULTY:
    case LINE_LOOK:
        change(title, app, line.kind, 1);
        break;
    case LINE_SCORES:
        scoreboard_open(app);
        break;
    case LINE_SETTINGS:
        settings_open(app);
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
    if (result == MENU_MORE || result == MENU_LESS)
        change(title, app, title->lines[title->menu.selected].kind, result == MENU_MORE ? 1 : -1);
    struct line line = title->lines[title->menu.selected];
    if (game_to_show(title) != title->shown)
        show_game(title, app, game_to_show(title));
    if (key.action == ACTION_HELP)
        help_open(app, line.game, NULL);
    else if (result == MENU_CHOSEN)
        choose(title, app, line);
    else if (key.action == ACTION_LEAVE)
        app_pop(app);
    else if (result == MENU_BACK) /* a lone Esc may be half of an arrow key, so it never quits */
        title->menu.selected = title->count - 1;
    if (!app_is_on_top(app, screen)) /* refresh() starts it afresh */
        autoplay_close(&title->picture);
}

static bool is_moving(const struct screen *screen)
{
    return ((const struct title *)screen)->moving_ticks > 0;
}

static void on_tick(struct screen *screen, struct app *app)
{
    struct title *title = (struct title *)screen;
    title->moving_ticks = app_is_calm(app) ? 0 : title->moving_ticks - 1;
    if (title->moving_ticks)
        autoplay_tick(&title->picture, app);
    else
        playfield_clear(&title->picture.playfield);
}

static struct menu_item list_line(const void *context, int index)
{
    const struct title *title = context;
    struct line line = title->lines[index];
    if (line.kind == LINE_GAME)
        return (struct menu_item){.label = text_format("Play %s", line.game->name), line.progress};
    if (line.kind == LINE_JOIN)
        return (struct menu_item){.label = lookout_label(title->lookout.offers.items),
                                  text_format("%s", line.game->name),
                                  .is_news = true};
    struct menu_item item = {.label = text_format("%s", fixed_lines[line.kind].label)};
    struct config config = app_config_in_force(title->app);
    const char *setting = fixed_lines[line.kind].setting;
    if (line.kind == LINE_CONTINUE)
        item.value = text_format(title->saves.count > 1 ? "< %s >" : "%s", line.game->name);
    if (line.kind == LINE_DAILY && title->streak)
        item.value = text_format("streak %d", title->streak);
    if (line.kind == LINE_PAIRING && title->lookout.offers.count > 1)
        item.value = text_format("%d open", title->lookout.offers.count);
    if (takes_any_game(line.kind) && index == title->menu.selected)
        item.value = text_format("< %s >", title->favoured->name);
    if (setting)
        item.value =
            text_format("< %s >", field_show(field_find(config_fields, setting), &config).text);
    return item;
}

static struct phrase describe_line(const struct title *title)
{
    struct line line = title->lines[title->menu.selected];
    if (line.kind == LINE_GAME)
        return text_format("%s: %s", text_shorten(line.course.text, MENU_COLUMNS).text,
                           line.game->summary);
    if (line.kind == LINE_JOIN)
        return lookout_describe(title->lookout.offers.items);
    return line.kind == LINE_CONTINUE ? title->saves.about
                                      : text_format("%s", fixed_lines[line.kind].about);
}

/* It gives way to the menu, which needs `menu_rows`. Returns the row where that starts. */
static int draw_logo(const struct canvas *side, int menu_rows, int zoom)
{
    int logo_rows = BANNER_ROWS * ((zoom + 1) / 2);
    int spare = side->rows - logo_rows - menu_rows;
    if (spare < 0) {
        canvas_text_centred(side, 0, "R I C O T T Y", STYLE_HEADING);
        return 2;
    }
    int row = int_max(0, spare - 2) * 2 / 5;
    bool is_airy = spare > 8;
    widget_banner(side, row, "RICOTTY", (struct extent){zoom, (zoom + 1) / 2});
    row += logo_rows + is_airy;
    if (spare >= 2)
        canvas_text_centred(side, row++, "an arcade for your terminal", STYLE_QUIET);
    return row + (spare > 0) + is_airy;
}

static void draw_menu(struct title *title, const struct canvas *side, int zoom)
{
    int row = draw_logo(side, title->count, zoom);
    struct canvas list = canvas_part(side, (struct rect){(side->columns - MENU_COLUMNS) / 2, row,
                                                         MENU_COLUMNS, side->rows - row});
    menu_draw(&title->menu, title->count, list_line, title, &list);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct title *title = (struct title *)screen;
    int zoom = widget_zoom(canvas);
    struct rect page = canvas_centre(
        canvas, (struct extent){GAME_COLUMNS * zoom + GAME_COLUMNS / 4, (GAME_ROWS + 3) * zoom});
    int side_columns = LOGO_BRICKS * zoom + 3;
    struct canvas side =
        canvas_part(canvas, (struct rect){page.column, page.row, side_columns, page.rows - 1});
    struct canvas stage =
        canvas_part(canvas, (struct rect){page.column + side_columns, page.row,
                                          page.columns - side_columns, page.rows - 1});
    draw_menu(title, &side, zoom);
    if (title->picture.setup) {
        stage.theme = &title->picture.run.level->theme;
        autoplay_draw(&title->picture, app, FRAMING_ACTION, &stage);
    }
    canvas_text_centred(canvas, page.row + page.rows - 1, describe_line(title).text, STYLE_TEXT);

    footer_add_menu_keys(footer);
    footer_add_action(footer, ACTION_HELP, "help");
    footer_add_action(footer, ACTION_LEAVE, "quit");
}

static void on_close(struct screen *screen, struct app *app)
{
    struct title *title = (struct title *)screen;
    (void)app;
    saves_free(&title->saves);
    autoplay_close(&title->picture);
}

void title_open(struct app *app)
{
    static const struct screen_type type = {.key = on_key,
                                            .draw = draw,
                                            .is_moving = is_moving,
                                            .tick = on_tick,
                                            .prepare = prepare,
                                            .attend = attend,
                                            .uncover = refresh,
                                            .close = on_close};
    struct title *title = memory_zeroed(1, sizeof *title);
    title->screen.type = &type;
    title->app = app;
    refresh(&title->screen, app);
    app_push(app, &title->screen);
}
