/* The rules of a game, and the keys as they are bound now. */
#include "base/memory.h"
#include "draw/panel.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

enum page { PAGE_GAME, PAGE_KEYS, PAGE_CHEATS };

struct help {
    struct screen screen;
    const struct game *game;
    const struct attempt *attempt;
    enum page page;
    bool shows_keys_too; /* under the game's page, in a tall window */
};

struct help_line {
    enum action action;
    const char *text;
};

static const struct help_line moves[] = {
    {ACTION_LEFT, "left"},
    {ACTION_RIGHT, "right"},
    {ACTION_UP, "up"},
    {ACTION_DOWN, "down"},
    {ACTION_UP_LEFT, "up and left"},
    {ACTION_UP_RIGHT, "up and right"},
    {ACTION_DOWN_LEFT, "down and left"},
    {ACTION_DOWN_RIGHT, "down and right"},
    {ACTION_STOP, "stop"},
    {ACTION_A, "button A, left click"},
    {ACTION_B, "button B, right click"},
    {ACTION_C, "button C"},
};

static const struct help_line commands[] = {
    {ACTION_PAUSE, "pause"},
    {ACTION_RETRY, "retry the level"},
    {ACTION_REWIND, "rewind (unranked)"},
    {ACTION_LEAVE, "leave; the run is kept"},
    {ACTION_HELP, "this help"},
};

static const struct help_line cheats[] = {
    {ACTION_FIRST_CHEAT + CHEAT_TOGGLE, "cheats on or off"},
    {ACTION_FIRST_CHEAT + CHEAT_RESTART, "restart"},
    {ACTION_FIRST_CHEAT + CHEAT_NEXT, "next level"},
    {ACTION_FIRST_CHEAT + CHEAT_PREVIOUS, "level before"},
    {ACTION_FIRST_CHEAT + CHEAT_DESTROY, "destroy all"},
    {ACTION_FIRST_CHEAT + CHEAT_SHAPES, "show shapes"},
};

#define KEYS_COLUMNS 14

static void draw_line(const struct canvas *canvas, int column, int row, const char *keys,
                      const char *text)
{
    struct canvas left = canvas_part(canvas, (struct rect){column, row, KEYS_COLUMNS - 1, 1});
    canvas_text(&left, 0, 0, keys, STYLE_KEY);
    canvas_text(canvas, column + KEYS_COLUMNS, row, text, STYLE_TEXT);
}

/* In two columns. Returns the row after them. */
static int draw_lines(const struct app *app, const struct canvas *canvas, int row,
                      const struct help_line *lines, int count)
{
    int rows = (count + 1) / 2;
    for (int i = 0; i < count; i++)
        draw_line(canvas, i / rows * canvas->columns / 2, row + i % rows,
                  keymap_list(&app->store->config.keymap, lines[i].action).text, lines[i].text);
    return row + rows;
}

static void draw_legend(const struct attempt *attempt, const struct canvas *canvas)
{
    const struct level *level = attempt->level;
    struct legend legend;
    legend.count = 0;
    if (level->game->drawing->explain)
        level->game->drawing->explain(attempt->state, level->layout, &legend);
    int widest = 1;
    for (int i = 0; i < legend.count; i++)
        widest = int_max(widest, text_width(legend.lines[i].text) +
                                     int_max(3, text_width(legend.lines[i].sample)) + 3);
    int across = int_max(1, canvas->columns / widest);
    int rows = int_max(1, (legend.count + across - 1) / across);
    for (int i = 0; i < legend.count; i++) {
        struct canvas column =
            canvas_part(canvas, (struct rect){i / rows * canvas->columns / across, 0,
                                              canvas->columns / across, canvas->rows});
        column.theme = &level->theme;
        panel_draw_legend_line(&column, i % rows, &legend.lines[i]);
    }
}

static void draw_game(const struct app *app, const struct help *help, const struct canvas *canvas)
{
    const struct attempt *attempt = help->attempt;
    int row = canvas_paragraph(canvas, 0, help->game->help, STYLE_TEXT) + 1;
    for (const struct control *control = help->game->controls; control->keys != CONTROL_END;
         control++)
        if (control->help && (!attempt || !control->is_offered ||
                              control->is_offered(attempt->state, attempt->level->layout)))
            draw_line(canvas, 0, row++, footer_control_keys(app, control->keys).text,
                      control->help);
    if (!attempt)
        return;
    const struct level_info *info = &attempt->level->info;
    canvas_text(canvas, 0, ++row, text_format("In this level, %s", info->title).text,
                STYLE_HEADING);
    struct canvas hint = canvas_part(canvas, (struct rect){0, ++row, canvas->columns, 2});
    row += canvas_paragraph(&hint, 0, info->description, STYLE_TEXT);
    struct canvas rest = canvas_part(canvas, (struct rect){0, row, canvas->columns, canvas->rows});
    draw_legend(attempt, &rest);
}

static void draw_keys(const struct app *app, const struct canvas *canvas)
{
    int row = draw_lines(app, canvas, 1, moves, COUNT_OF(moves));
    row = draw_lines(app, canvas, row + 1, commands, COUNT_OF(commands));
    canvas_paragraph(
        canvas, row + 1,
        "Two directions pressed together make a diagonal. The mouse steers too. Each "
        "game has its own help, and the bottom line always names the keys that matter now.",
        STYLE_QUIET);
}

static void draw_cheats(const struct app *app, const struct canvas *canvas)
{
    int row =
        canvas_paragraph(canvas, 1,
                         "Cheats are for trying levels out. A run that uses them is not ranked, "
                         "and earns no medals.",
                         STYLE_TEXT);
    draw_lines(app, canvas, row + 1, cheats, COUNT_OF(cheats));
}

static void draw_page(const struct app *app, const struct help *help, enum page page,
                      const struct canvas *canvas, struct rect area)
{
    struct phrase title = page == PAGE_GAME ? text_format("How to play %s", help->game->name)
                                            : text_format(page == PAGE_KEYS ? "Keys" : "Cheats");
    struct canvas box = widget_box(canvas, area, title.text);
    if (page == PAGE_GAME)
        draw_game(app, help, &box);
    else
        (page == PAGE_KEYS ? draw_keys : draw_cheats)(app, &box);
}

static enum page page_after(const struct help *help)
{
    return help->page == PAGE_GAME && !help->shows_keys_too ? PAGE_KEYS : PAGE_CHEATS;
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct help *help = (struct help *)screen;
    help->shows_keys_too = help->page == PAGE_GAME && canvas->rows >= 2 * GAME_ROWS;
    int pages = 1 + help->shows_keys_too;
    struct rect area = canvas_centre(canvas, (struct extent){GAME_COLUMNS, GAME_ROWS * pages});
    area.rows /= pages;
    draw_page(app, help, help->page, canvas, area);
    area.row += area.rows;
    if (help->shows_keys_too)
        draw_page(app, help, PAGE_KEYS, canvas, area);
    if (help->page != PAGE_CHEATS)
        footer_add(footer, "Tab", page_after(help) == PAGE_KEYS ? "all keys" : "more");
    footer_add(footer, help->page == PAGE_CHEATS ? "Any key" : "Any other key", "back");
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct help *help = (struct help *)screen;
    if (key.code == KEY_CODE_TAB && help->page != PAGE_CHEATS)
        help->page = page_after(help);
    else if (key.kind != KEY_MOTION)
        app_pop(app);
}

void help_open(struct app *app, const struct game *game, const struct attempt *attempt)
{
    static const struct screen_type type = {.key = on_key, .draw = draw};
    struct help *help = memory_zeroed(1, sizeof *help);
    *help = (struct help){{&type}, game, attempt, game ? PAGE_GAME : PAGE_KEYS, false};
    app_push(app, &help->screen);
}
