/* Choosing a course: the list, and what is known of the chosen one. Every game has at least one. */
#include <stdlib.h>

#include "base/memory.h"
#include "store/library.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define LIST_COLUMNS 42

struct listing {
    const struct game *game;
    struct phrase name, title, byline;
    char *description;
    size_t count, cleared;
    bool has_faults;
};

struct courses {
    struct screen screen;
    const struct app *app;
    const struct game *game; /* NULL for all */
    struct listing *entries; /* each game's together */
    size_t count, capacity;
    struct menu menu;
};

static struct phrase byline_of(const struct course_info *info)
{
    return text_format("%s%s%s%s", *info->author ? "by " : "", info->author,
                       *info->author && *info->license ? ", " : "", info->license);
}

static int index_of_game(game_list games, const struct game *game)
{
    int index = 0;
    while (games[index] != game)
        index++;
    return index;
}

static bool add_course(void *context, const struct course *course, const char *folder,
                       bool has_faults)
{
    struct courses *courses = context;
    game_list games = courses->app->games;
    (void)folder;
    if (courses->game && course->game != courses->game)
        return true;
    courses->entries = memory_reserve(courses->entries, &courses->capacity, courses->count + 1,
                                      sizeof *courses->entries);
    struct listing *entry = &courses->entries[courses->count++];
    for (; entry > courses->entries &&
           index_of_game(games, entry[-1].game) > index_of_game(games, course->game);
         entry--)
        entry[0] = entry[-1];
    *entry = (struct listing){course->game,
                              text_format("%s", course->name),
                              text_format("%s", course->info.title),
                              byline_of(&course->info),
                              memory_copy_text(course->info.description),
                              course->count,
                              progress_count_cleared(&courses->app->store->progress, course),
                              has_faults};
    return true;
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct courses *courses = (struct courses *)screen;
    enum menu_result result = menu_key(&courses->menu, (int)courses->count, key);
    const struct listing *entry = &courses->entries[courses->menu.selected];
    if (key.action == ACTION_HELP)
        help_open(app, entry->game, NULL);
    else if (result == MENU_CHOSEN)
        levels_open(app, entry->game, entry->name.text, false);
    else if (result == MENU_BACK)
        app_pop(app);
}

static struct menu_item list_course(const void *context, int index)
{
    const struct courses *courses = context;
    const struct listing *entry = &courses->entries[index];
    return (struct menu_item){
        .label = courses->game ? entry->title
                               : text_format("%-7s %s", entry->game->name, entry->title.text),
        entry->has_faults ? text_format("error")
                          : text_format("%zu/%zu", entry->cleared, entry->count)};
}

static void draw_about(const struct listing *entry, const struct canvas *canvas)
{
    int row = canvas_paragraph(canvas, 1, entry->title.text, STYLE_HEADING);
    row = canvas_paragraph(canvas, row, entry->byline.text, STYLE_QUIET);
    row = canvas_paragraph(canvas, row, text_format("--course %s", entry->name.text).text,
                           STYLE_QUIET);
    row = canvas_paragraph(canvas, row + 1, entry->description, STYLE_TEXT) +
          (*entry->description != '\0');
    struct phrase size =
        text_format("%zu level%s of %s, %zu cleared", entry->count, entry->count == 1 ? "" : "s",
                    entry->game->name, entry->cleared);
    row = canvas_paragraph(canvas, row, size.text, STYLE_VALUE);
    if (entry->has_faults)
        canvas_paragraph(canvas, row + 1, "This course has errors. Enter shows them.",
                         STYLE_DANGER);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct courses *courses = (struct courses *)screen;
    struct rect page = canvas_centre(canvas, (struct extent){GAME_COLUMNS, 2 * GAME_ROWS});
    struct canvas list = widget_box(
        canvas, (struct rect){page.column + 1, page.row, LIST_COLUMNS, page.rows},
        courses->game ? text_format("Courses of %s", courses->game->name).text : "Courses");
    struct canvas about =
        canvas_part(canvas, (struct rect){page.column + LIST_COLUMNS + 3, page.row,
                                          page.columns - LIST_COLUMNS - 4, page.rows});
    (void)app;
    menu_draw(&courses->menu, (int)courses->count, list_course, courses, &list);
    draw_about(&courses->entries[courses->menu.selected], &about);
    footer_add(footer, "Up/Down", "choose");
    footer_add(footer, "Enter", "its levels");
    footer_add_action(footer, ACTION_HELP, "help");
    footer_add_action(footer, ACTION_LEAVE, "back");
}

static void on_close(struct screen *screen, struct app *app)
{
    struct courses *courses = (struct courses *)screen;
    (void)app;
    for (size_t i = 0; i < courses->count; i++)
        free(courses->entries[i].description);
    free(courses->entries);
}

void courses_open(struct app *app, const struct game *game)
{
    static const struct screen_type type = {.key = on_key, .draw = draw, .close = on_close};
    struct courses *courses = memory_zeroed(1, sizeof *courses);
    *courses = (struct courses){{&type}, app, .game = game};
    library_visit(app->games, app->store->home, add_course, courses);

    struct phrase current = game ? app_course(app, game) : (struct phrase){""};
    for (size_t i = 0; i < courses->count; i++)
        if (text_equals(courses->entries[i].name.text, current.text))
            courses->menu.selected = (int)i;
    app_push(app, &courses->screen);
}
