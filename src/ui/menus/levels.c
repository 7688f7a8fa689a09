/* Choosing a level: the list, and a preview of the chosen one. */
#include <stdlib.h>

#include "base/memory.h"
#include "store/replays.h"
#include "store/shelf.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define LIST_COLUMNS 34
#define ABOUT_ROWS 7

struct levels {
    struct screen screen;
    const struct app *app;
    struct shelf shelf;
    struct menu menu;
    bool is_playing; /* the screen above this one is a game */
    /* The chosen level, started but never stepped; or why it does not load. */
    int previewed;
    struct setup *setup;
    struct run preview;
    struct diagnostics faults;
};

static struct setup *open_setup(const struct levels *levels, int index, struct diagnostics *diag)
{
    const struct shelved *level = &levels->shelf.levels[index];
    const struct app *app = levels->app;
    return setup_open(levels->shelf.game, level->is_shipped ? NULL : &level->source, &app->request,
                      app->store->home, diag);
}

static size_t place_in_course(const struct levels *levels, int index)
{
    return levels->shelf.levels[index].is_shipped ? (size_t)index : 0;
}

static void drop_preview(struct levels *levels)
{
    run_close(&levels->preview);
    setup_free(levels->setup);
    diag_free(&levels->faults);
}

static void load_preview(struct levels *levels)
{
    drop_preview(levels);
    levels->previewed = levels->menu.selected;
    levels->setup = open_setup(levels, levels->previewed, &levels->faults);
    if (levels->setup)
        setup_choose(levels->setup, store_choices(levels->app->store, levels->shelf.game));
    if (levels->setup)
        run_open(&levels->preview, levels->setup->course,
                 place_in_course(levels, levels->previewed), 1, &levels->faults);
}

static bool is_cleared(const struct levels *levels, int index)
{
    const struct shelved *level = &levels->shelf.levels[index];
    return store_is_cleared(levels->app->store, levels->shelf.game, level->id.text);
}

static bool has_saved_run(const struct levels *levels)
{
    bool is_campaign = levels->shelf.levels[levels->menu.selected].is_shipped;
    return home_written_at(levels->app->store->home->data,
                           replays_saved_name(levels->shelf.game, is_campaign).text);
}

static void start_playing(struct levels *levels, struct app *app)
{
    struct diagnostics diag = {0};
    int index = levels->menu.selected;
    struct setup *setup = open_setup(levels, index, &diag);
    if (!setup || !play_open(app, setup,
                             (struct play_options){.level = place_in_course(levels, index)}, &diag))
        app_notify(app, diag_text(&diag));
    else
        levels->is_playing = true;
    diag_free(&diag);
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct levels *levels = (struct levels *)screen;
    if (key.code == KEY_CODE_TAB && levels->shelf.game->choices_title && levels->preview.level) {
        choices_open(app, levels->preview.level);
        return;
    }
    enum menu_result result = menu_key(&levels->menu, (int)levels->shelf.count, key);
    if (levels->menu.selected != levels->previewed)
        load_preview(levels);
    if (key.action == ACTION_HELP)
        help_open(app, levels->shelf.game);
    else if (result == MENU_CHOSEN)
        start_playing(levels, app);
    else if (result == MENU_BACK)
        app_pop(app);
}

static struct menu_item list_level(const void *context, int index)
{
    const struct levels *levels = context;
    const struct shelved *level = &levels->shelf.levels[index];
    struct phrase number = level->is_shipped ? text_format("%2d", index + 1) : text_format(" +");
    return (struct menu_item){text_format("%s %s", number.text, level->title),
                              text_format("%s", level->has_faults           ? "error"
                                                : is_cleared(levels, index) ? "done"
                                                                            : "")};
}

static void draw_about(const struct levels *levels, const struct canvas *canvas)
{
    const struct level_info *info = &levels->preview.level->info;
    int row = canvas_paragraph(canvas, 0, info->title, STYLE_HEADING);
    if (*info->author)
        canvas_text(canvas, 0, row++, text_format("by %s", info->author).text, STYLE_QUIET);
    struct board board = board_of(&levels->preview.recording);
    const struct score *best = scores_best(&levels->app->store->scores, &board);
    const char *label = text_equals_nocase(board.course, BOARD_CAMPAIGN) ? "Best run" : "Best";
    if (best)
        canvas_text(canvas, 0, row++,
                    text_format("%s %s%s, by %s", label, score_value(best).text,
                                board.is_timed ? " s" : "", best->player)
                        .text,
                    STYLE_VALUE);
    canvas_paragraph(canvas, row, info->description, STYLE_TEXT);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct levels *levels = (struct levels *)screen;
    struct rect page = canvas_centre(canvas, (struct extent){2 * GAME_COLUMNS, 2 * GAME_ROWS});
    struct phrase heading =
        text_format("%s, %s", levels->shelf.game->name, difficulty_names[app->request.difficulty]);
    struct canvas list = widget_box(
        canvas, (struct rect){page.column + 1, page.row, LIST_COLUMNS, page.rows - ABOUT_ROWS},
        heading.text);
    menu_draw(&levels->menu, (int)levels->shelf.count, list_level, levels, &list);

    struct canvas about =
        canvas_part(canvas, (struct rect){page.column + 2, page.row + page.rows - ABOUT_ROWS,
                                          LIST_COLUMNS - 2, ABOUT_ROWS});
    struct canvas picture =
        canvas_part(canvas, (struct rect){page.column + LIST_COLUMNS + 2, page.row,
                                          page.columns - LIST_COLUMNS - 3, page.rows});
    const struct level *level = levels->preview.level;
    if (level) {
        struct scene scene = run_scene(&levels->preview.attempt);
        scene.is_bare = true;
        level->game->drawing->draw(levels->preview.attempt.state, level->layout, &scene, &picture);
        draw_about(levels, &about);
    } else {
        canvas_paragraph(&picture, 1, diag_text(&levels->faults), STYLE_DANGER);
    }
    footer_add(footer, "Up/Down", "choose");
    footer_add(footer, "Enter", has_saved_run(levels) ? "play (replaces saved run)" : "play");
    if (levels->shelf.game->choices_title)
        footer_add(footer, "Tab", levels->shelf.game->choices_title);
    footer_add_action(footer, ACTION_HELP, "help");
    footer_add_action(footer, ACTION_LEAVE, "back");
}

static const struct theme *theme_of(const struct screen *screen)
{
    const struct levels *levels = (const struct levels *)screen;
    return levels->preview.level ? &levels->preview.level->theme : &levels->app->theme;
}

/* Leaving a game leads to the title, where it can be continued. */
static void on_uncover(struct screen *screen, struct app *app)
{
    if (((struct levels *)screen)->is_playing)
        app_pop(app);
    else
        load_preview((struct levels *)screen);
}

static void on_close(struct screen *screen, struct app *app)
{
    struct levels *levels = (struct levels *)screen;
    (void)app;
    drop_preview(levels);
    shelf_free(&levels->shelf);
}

void levels_open(struct app *app, const struct game *game)
{
    static const struct screen_type type = {
        .key = on_key, .draw = draw, .theme = theme_of, .uncover = on_uncover, .close = on_close};
    struct levels *levels = memory_zeroed(1, sizeof *levels);
    levels->screen.type = &type;
    levels->app = app;
    shelf_load(&levels->shelf, app->games, game, app->store->home);
    for (int i = (int)levels->shelf.count - 1; i >= 0; i--)
        if (levels->shelf.levels[i].is_shipped && !is_cleared(levels, i))
            levels->menu.selected = i;
    load_preview(levels);
    app_push(app, &levels->screen);
}
