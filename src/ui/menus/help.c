/* The rules of a game, and the keys as they are bound now. */
#include "base/memory.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

struct help {
    struct screen screen;
    const struct game *game;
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
    {ACTION_FIRST_CHEAT + CHEAT_TOGGLE, "cheats (unranked)"},
};

static const struct help_line cheats[] = {
    {ACTION_FIRST_CHEAT + CHEAT_RESTART, "cheat: restart"},
    {ACTION_FIRST_CHEAT + CHEAT_NEXT, "cheat: next level"},
    {ACTION_FIRST_CHEAT + CHEAT_PREVIOUS, "cheat: level before"},
    {ACTION_FIRST_CHEAT + CHEAT_DESTROY, "cheat: destroy all"},
    {ACTION_FIRST_CHEAT + CHEAT_SHAPES, "cheat: show shapes"},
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

static int draw_game(const struct app *app, const struct game *game, const struct canvas *canvas)
{
    int row = canvas_paragraph(canvas, 0, game->help, STYLE_TEXT) + 1;
    for (const struct control *control = game->controls; control->keys != CONTROL_END; control++)
        if (control->help)
            draw_line(canvas, 0, row++, footer_control_keys(app, control->keys).text,
                      control->help);
    return row;
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    const struct game *game = ((struct help *)screen)->game;
    struct canvas page = widget_page(canvas);
    struct canvas box = widget_box(&page, (struct rect){0, 0, page.columns, page.rows},
                                   game ? text_format("How to play %s", game->name).text : "Keys");
    int row;
    if (game) {
        row = draw_game(app, game, &box);
    } else {
        row = draw_lines(app, &box, 1, moves, COUNT_OF(moves));
        row = canvas_paragraph(&box, row + 1,
                               "Two directions pressed together make a diagonal. The mouse steers "
                               "too. Each game has its own help, and the bottom line always names "
                               "the keys that matter now.",
                               STYLE_QUIET);
    }
    row = draw_lines(app, &box, row + 1, commands, COUNT_OF(commands));
    draw_lines(app, &box, row + (row + 3 < box.rows), cheats, COUNT_OF(cheats));
    footer_add(footer, "Any key", "back");
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    (void)screen;
    if (key.kind != KEY_MOTION)
        app_pop(app);
}

void help_open(struct app *app, const struct game *game)
{
    static const struct screen_type type = {.key = on_key, .draw = draw};
    struct help *help = memory_zeroed(1, sizeof *help);
    *help = (struct help){{&type}, game};
    app_push(app, &help->screen);
}
