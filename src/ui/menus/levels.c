/* Choosing a level: the list, and a preview of the chosen one. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/library.h"
#include "ui/menus/preview.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define LIST_COLUMNS 35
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
    size_t cleared; /* how many, when it last looked */
    int open_count; /* of the course's levels; the rest are in worlds that no run has reached */
    int stars, most_stars; /* of the course; the second is 0 if its first level has no medals */

    /* The chosen level. Its setup is NULL for one of the course, which borrows the list's. */
    int previewed;
    struct preview preview;
    struct score best;
    struct record record;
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

static void load_preview(struct levels *levels)
{
    struct store *store = levels->app->store;
    preview_close(&levels->preview);
    levels->previewed = levels->menu.selected;
    struct setup *setup =
        setup_of(levels, levels->previewed, &levels->preview.setup, &levels->preview.faults);
    if (!setup)
        return;
    setup_choose(setup, store_choices(store, &setup->course));
    if (setup_start(setup, &levels->preview.run, index_in_course(levels, levels->previewed), 1,
                    &levels->preview.faults)) {
        levels->best = store_best_score(store, &levels->preview.run);
        levels->record = store_record(store, &levels->preview.run);
    }
}

static struct phrase world_of(const struct levels *levels, int index)
{
    if (index < 0)
        return (struct phrase){""};
    if (lone_path(levels, index))
        return text_format("%s", levels->course ? "Lone levels" : "");
    return level_find_world(levels->course->course.levels[index]);
}

static bool is_locked(const struct levels *levels, int index)
{
    return index >= levels->open_count && index < levels->course_count;
}

static void add_record(struct menu_item *item, struct store *store, const struct run *run)
{
    struct result result = attempt_result(&run->attempt);
    struct record record = store_record(store, run);
    bool is_cleared = progress_is_cleared(&store->progress, run->course, run->level->files);
    item->value = record.best ? result_show(&result, record.best)
                              : text_format("%s", is_cleared ? "done" : "");
    item->has_stars = result.marks[MEDAL_BRONZE] != 0;
    item->medal = record.medal;
}

static struct menu_item describe_level(const struct levels *levels, int index)
{
    struct diagnostics unwanted = {0};
    struct setup *own;
    struct run run;
    const struct setup *setup = setup_of(levels, index, &own, &unwanted);
    bool is_sound = setup && setup_start(setup, &run, index_in_course(levels, index), 1, &unwanted);
    const char *path = lone_path(levels, index);
    const char *title =
        is_sound ? run.level->info.title
                 : source_base_name(path ? path : levels->course->course.levels[index].name);
    struct phrase number = path ? text_format(" +") : text_format("%2d", index + 1);
    struct menu_item item = {
        .label = text_format("%s %s", number.text, title), {"error"}, world_of(levels, index)};
    if (text_equals(item.heading.text, world_of(levels, index - 1).text))
        item.heading = (struct phrase){""};
    if (is_sound) {
        add_record(&item, levels->app->store, &run);
        run_close(&run);
    }
    item.is_dim = is_locked(levels, index);
    if (item.is_dim && is_sound)
        item.value = text_format("locked");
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

static void count_stars(struct levels *levels)
{
    struct store *store = levels->app->store;
    if (!levels->course || !list_level(levels, 0).has_stars)
        return;
    const struct course *course = &levels->course->course;
    /* Listing a level is what finds its record in an older score table. */
    for (int i = 0; i < levels->course_count && course_is_classic(course); i++)
        list_level(levels, i);
    levels->stars = records_count_stars(&store->records, course, levels->app->request.difficulty);
    levels->most_stars = records_most_stars(course);
}

/* From the disk again, since its author may have saved it since the list was opened. */
static void start_playing(struct levels *levels, struct app *app, bool is_for_bot)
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
    if (!setup || !(is_for_bot ? demo_open : play_open)(app, setup, options, &diag))
        app_report(app, &diag);
    diag_free(&diag);
}

/* NULL for a lone level that does not load. */
static const struct game *game_of(const struct levels *levels)
{
    return levels->course ? levels->course->course.game : levels->preview.run.game;
}

static bool offers_choices(const struct levels *levels)
{
    return levels->preview.run.level && levels->preview.run.game->choices_title;
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct levels *levels = (struct levels *)screen;
    if (key.code == KEY_CODE_TAB && offers_choices(levels)) {
        choices_open(app, &levels->preview.run);
        return;
    }
    enum menu_result result = menu_key(&levels->menu, levels->count, key);
    if (levels->menu.selected != levels->previewed)
        load_preview(levels);
    if (key.action == ACTION_HELP)
        help_open(app, game_of(levels),
                  levels->preview.run.level ? &levels->preview.run.attempt : NULL);
    else if (key.action == ACTION_C && levels->offers_courses)
        courses_open(app, game_of(levels));
    else if (result == MENU_CHOSEN && is_locked(levels, levels->menu.selected))
        app_notify(
            app,
            "A run can start in any world that you have reached. Clear the one before this first.");
    else if (result == MENU_CHOSEN || (key.action == ACTION_B && key.kind == KEY_PRESS))
        start_playing(levels, app, result != MENU_CHOSEN);
    else if (result == MENU_BACK)
        app_pop(app);
}

static void draw_about(const struct levels *levels, const struct canvas *canvas)
{
    const struct level_info *info = &levels->preview.run.level->info;
    const struct score *best = &levels->best;
    int row = canvas_paragraph(canvas, 0, info->title, STYLE_HEADING);
    if (*info->author)
        canvas_text(canvas, 0, row++, text_format("by %s", info->author).text, STYLE_QUIET);
    if (best->value)
        canvas_text(
            canvas, 0, row++,
            text_format("%s %s%s, by %s",
                        board_is_for_campaign(levels->preview.run.course) ? "Best run" : "Best",
                        score_value(best).text, best->board.is_timed ? " s" : "", best->player)
                .text,
            STYLE_VALUE);
    struct result result = attempt_result(&levels->preview.run.attempt);
    enum medal next = result_next_medal(&result, levels->record.medal);
    if (next)
        widget_mark(canvas, row++, &result, next);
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
    struct spread spread = widget_spread(canvas, LIST_COLUMNS, ABOUT_ROWS, heading_of(levels).text);
    menu_draw(&levels->menu, levels->count, list_level, levels, &spread.list);
    struct phrase total = text_format(" %d of %d stars ", levels->stars, levels->most_stars);
    if (levels->most_stars) /* in the list's lower border */
        canvas_text(canvas, spread.list.left + spread.list.columns - text_width(total.text),
                    spread.list.top + spread.list.rows, total.text, STYLE_HEADING);
    preview_draw(app, &levels->preview, &spread.picture);
    if (levels->preview.run.level)
        draw_about(levels, &spread.about);

    if (!is_locked(levels, levels->menu.selected))
        footer_add(footer, "Enter", "play");
    if (offers_choices(levels))
        footer_add(footer, "Tab", levels->preview.run.game->choices_title);
    if (levels->offers_courses)
        footer_add_action(footer, ACTION_C, "courses");
    footer_add_action(footer, ACTION_B, "bot plays");
    footer_add_action(footer, ACTION_HELP, "help");
    footer_add_action(footer, ACTION_LEAVE, "back");
}

static const struct theme *theme_of(const struct screen *screen)
{
    const struct levels *levels = (const struct levels *)screen;
    return levels->preview.run.level ? &levels->preview.run.level->theme : NULL;
}

static bool is_cleared(const struct levels *levels, int index)
{
    const struct course *course = &levels->course->course;
    return progress_is_cleared(&levels->app->store->progress, course, &course->levels[index]);
}

/* The first from that one on that is yet to be cleared; or that one, if there is none. */
static int next_to_do(const struct levels *levels, int from)
{
    for (int index = from; index < levels->course_count; index++)
        if (!is_cleared(levels, index))
            return index;
    return from;
}

/* Only where levels make one run is there something to reach. */
static int count_open(const struct levels *levels)
{
    int count = levels->course_count;
    if (!levels->course || !board_is_for_campaign(&levels->course->course))
        return count;
    while (count > 0 && !is_cleared(levels, count - 1))
        count--;
    struct phrase world = world_of(levels, int_min(count, levels->course_count - 1));
    while (count < levels->course_count &&
           (!*world.text || text_equals(world_of(levels, count).text, world.text)))
        count++;
    return count;
}

/* After a game, the choice moves past the levels that it has cleared. */
static void on_uncover(struct screen *screen, struct app *app)
{
    struct levels *levels = (struct levels *)screen;
    size_t cleared =
        levels->course ? progress_count_cleared(&app->store->progress, &levels->course->course) : 0;
    if (cleared != levels->cleared)
        levels->menu.selected = next_to_do(levels, levels->menu.selected);
    levels->cleared = cleared;
    levels->open_count = count_open(levels);
    memset(levels->items, 0, (size_t)levels->count * sizeof *levels->items);
    load_preview(levels);
    count_stars(levels);
}

static void on_close(struct screen *screen, struct app *app)
{
    struct levels *levels = (struct levels *)screen;
    (void)app;
    preview_close(&levels->preview);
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

    on_uncover(&levels->screen, app);
    app_push(app, &levels->screen);
}

void levels_open(struct app *app, const struct game *game, const char *course, bool offers_courses)
{
    if (text_equals_nocase(course, COURSE_DAILY) || text_equals_nocase(course, COURSE_ENDLESS)) {
        play_open_named(app, game, course); /* there are no levels to choose from */
        return;
    }
    struct diagnostics diag = {0};
    struct paths lone = {0};
    struct setup *setup = setup_open_named(app_setup_source(app), game, course, &diag);
    if (setup) {
        library_list_lone(app->games, app->store->home, game, &lone);
        push_list(app, setup, lone, offers_courses);
    } else {
        app_report(app, &diag);
    }
    diag_free(&diag);
}

void levels_open_lone(struct app *app, struct paths paths)
{
    push_list(app, NULL, paths, false);
}
