/* Choosing a level: the list, and a preview of the chosen one. */
#include <stdlib.h>

#include "base/memory.h"
#include "store/library.h"

#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define LIST_COLUMNS 34
#define ABOUT_ROWS 7

struct levels {
    struct screen screen;
    const struct app *app;
    struct setup *course; /* NULL if there are only lone levels */
    struct paths lone;
    struct menu_item *items; /* each is filled in when it is first shown */
    int course_count, count;
    struct menu menu;
    bool offers_courses;
    bool is_playing; /* the screen above this one is a game */

    /* The chosen level, started but never stepped; or why it does not load. */
    int previewed;
    struct setup *lone_setup;
    struct run preview;
    struct score best;
    struct diagnostics faults;
};

/* NULL for a level of the course. */
static const char *lone_path(const struct levels *levels, int index)
{
    return index < levels->course_count ? NULL : levels->lone.items[index - levels->course_count];
}

static size_t index_in_course(const struct levels *levels, int index)
{
    return lone_path(levels, index) ? 0 : (size_t)index;
}

/* The course's, or else a new one that `*own` is set to; NULL if that cannot be read. */
static struct setup *setup_of(const struct levels *levels, int index, struct setup **own,
                              struct diagnostics *diag)
{
    const char *path = lone_path(levels, index);
    *own = path ? setup_open_path(app_setup_source(levels->app), path, diag) : NULL;
    return path ? *own : levels->course;
}

static void drop_preview(struct levels *levels)
{
    run_close(&levels->preview);
    setup_free(levels->lone_setup);
    diag_free(&levels->faults);
}

static void load_preview(struct levels *levels)
{
    struct store *store = levels->app->store;
    drop_preview(levels);
    levels->previewed = levels->menu.selected;
    struct setup *setup = setup_of(levels, levels->previewed, &levels->lone_setup, &levels->faults);
    if (!setup)
        return;
    setup_choose(setup, store_choices(store, setup->course.game));
    if (setup_start(setup, &levels->preview, index_in_course(levels, levels->previewed), 1,
                    &levels->faults))
        levels->best = store_best_score(store, &levels->preview);
}

static struct menu_item describe_level(const struct levels *levels, int index)
{
    struct diagnostics unwanted = {0};
    struct setup *own;
    const struct setup *setup = setup_of(levels, index, &own, &unwanted);
    const struct source *file =
        setup ? &setup->course.levels[index_in_course(levels, index)] : NULL;
    struct level *level =
        file ? level_load(&setup->course, *file, &(struct layers){0}, &unwanted) : NULL;

    const char *path = lone_path(levels, index);
    struct phrase number = path ? text_format(" +") : text_format("%2d", index + 1);
    const char *title = level ? level->info.title : source_base_name(file ? file->name : path);
    struct menu_item item = {text_format("%s %s", number.text, title), {"error"}};
    if (level)
        item.value = text_format(
            "%s",
            progress_is_cleared(&levels->app->store->progress, &setup->course, file) ? "done" : "");
    level_free(level);
    setup_free(own);
    diag_free(&unwanted);
    return item;
}

static struct menu_item list_level(const void *context, int index)
{
    const struct levels *levels = context;
    if (!*levels->items[index].label.text)
        levels->items[index] = describe_level(levels, index);
    return levels->items[index];
}

/* From the disk again, since its author may have saved it since the list was opened. */
static void start_playing(struct levels *levels, struct app *app)
{
    struct diagnostics diag = {0};
    int index = levels->menu.selected;
    const char *path = lone_path(levels, index);
    struct setup *setup = path
                              ? setup_open_path(app_setup_source(app), path, &diag)
                              : setup_open_named(app_setup_source(app), levels->course->course.game,
                                                 levels->course->course.name, &diag);
    struct play_options options = {0};
    if (setup && !path) {
        options.level = course_find_level(&setup->course,
                                          course_level_id(&levels->course->course.levels[index]));
        options.level %= setup->course.count;
    }
    levels->is_playing = setup && play_open(app, setup, options, &diag);
    if (!levels->is_playing)
        app_notify(app, diag_text(&diag));
    diag_free(&diag);
}

/* NULL for a lone level that does not load. */
static const struct game *game_of(const struct levels *levels)
{
    return levels->course ? levels->course->course.game : levels->preview.game;
}

static bool offers_choices(const struct levels *levels)
{
    return levels->preview.level && levels->preview.game->choices_title;
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct levels *levels = (struct levels *)screen;
    if (key.code == KEY_CODE_TAB && offers_choices(levels)) {
        choices_open(app, levels->preview.level);
        return;
    }
    enum menu_result result = menu_key(&levels->menu, levels->count, key);
    if (levels->menu.selected != levels->previewed)
        load_preview(levels);
    if (key.action == ACTION_HELP)
        help_open(app, game_of(levels));
    else if (key.action == ACTION_C && levels->offers_courses)
        courses_open(app, game_of(levels));
    else if (result == MENU_CHOSEN)
        start_playing(levels, app);
    else if (result == MENU_BACK)
        app_pop(app);
}

static void draw_about(const struct levels *levels, const struct canvas *canvas)
{
    const struct level_info *info = &levels->preview.level->info;
    const struct score *best = &levels->best;
    int row = canvas_paragraph(canvas, 0, info->title, STYLE_HEADING);
    if (*info->author)
        canvas_text(canvas, 0, row++, text_format("by %s", info->author).text, STYLE_QUIET);
    if (best->value)
        canvas_text(canvas, 0, row++,
                    text_format("%s %s%s, by %s",
                                board_is_for_campaign(levels->preview.course) ? "Best run" : "Best",
                                score_value(best).text, best->board.is_timed ? " s" : "",
                                best->player)
                        .text,
                    STYLE_VALUE);
    canvas_paragraph(canvas, row, info->description, STYLE_TEXT);
}

static struct phrase heading_of(const struct levels *levels)
{
    const char *difficulty = difficulty_names[levels->app->request.difficulty];
    if (!levels->course)
        return text_format("levels, %s", difficulty);
    const struct course *course = &levels->course->course;
    int room = LIST_COLUMNS -
               text_width(text_format("+- %s: , %s -+", course->game->name, difficulty).text);
    return text_format("%s: %s, %s", course->game->name,
                       text_shorten(course->info.title, room).text, difficulty);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct levels *levels = (struct levels *)screen;
    (void)app;
    struct rect page = canvas_centre(canvas, (struct extent){2 * GAME_COLUMNS, 2 * GAME_ROWS});
    struct canvas list = widget_box(
        canvas, (struct rect){page.column + 1, page.row, LIST_COLUMNS, page.rows - ABOUT_ROWS},
        heading_of(levels).text);
    menu_draw(&levels->menu, levels->count, list_level, levels, &list);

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
    footer_add(footer, "Enter", "play");
    if (offers_choices(levels))
        footer_add(footer, "Tab", levels->preview.game->choices_title);
    if (levels->offers_courses)
        footer_add_action(footer, ACTION_C, "courses");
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
    struct levels *levels = (struct levels *)screen;
    if (levels->is_playing)
        app_pop_to_first(app);
    levels->is_playing = false;
    levels->items[levels->menu.selected] = (struct menu_item){0};
    load_preview(levels);
}

static void on_close(struct screen *screen, struct app *app)
{
    struct levels *levels = (struct levels *)screen;
    (void)app;
    drop_preview(levels);
    setup_free(levels->course);
    paths_free(&levels->lone);
    free(levels->items);
}

static void push_list(struct app *app, struct setup *course, struct paths lone, bool offers_courses)
{
    static const struct screen_type type = {
        .key = on_key, .draw = draw, .theme = theme_of, .uncover = on_uncover, .close = on_close};
    struct levels *levels = memory_zeroed(1, sizeof *levels);
    *levels = (struct levels){{&type}, app, course, lone, .offers_courses = offers_courses};
    levels->course_count = course ? (int)course->course.count : 0;
    levels->count = levels->course_count + (int)lone.count;
    levels->items = memory_zeroed((size_t)levels->count, sizeof *levels->items);

    int *first_to_do = &levels->menu.selected;
    while (*first_to_do < levels->course_count &&
           progress_is_cleared(&app->store->progress, &course->course,
                               &course->course.levels[*first_to_do]))
        ++*first_to_do;
    *first_to_do = int_wrap(*first_to_do, levels->course_count);
    load_preview(levels);
    app_push(app, &levels->screen);
}

void levels_open(struct app *app, const struct game *game, const char *course, bool offers_courses)
{
    struct diagnostics diag = {0};
    struct paths lone = {0};
    struct setup *setup = setup_open_named(app_setup_source(app), game, course, &diag);
    if (setup) {
        library_list_lone(app->games, app->store->home, game, &lone);
        push_list(app, setup, lone, offers_courses);
    } else {
        app_notify(app, diag_text(&diag));
    }
    diag_free(&diag);
}

void levels_open_lone(struct app *app, struct paths paths)
{
    push_list(app, NULL, paths, false);
}
