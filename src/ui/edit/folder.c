/* An author's folder: its levels in order, and the folders in it. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "edit/template.h"
#include "run/level_sheet.h"
#include "store/workshop.h"
#include "ui/edit/ask.h"
#include "ui/edit/form.h"
#include "ui/screens.h"

/* So that there is room above it for an editor, a form, a question and a game with its help. */
#define MOST_DEPTH (APP_MOST_SCREENS - 7)

#define LONGEST_TITLE 120 /* bytes */
#define NAME_COLUMNS 30

struct listed {
    struct phrase title;
    const struct game *game; /* NULL if it names none that exists */
    int32_t number;          /* 0 if it has none */
    bool has_errors;
};

struct folder {
    struct screen screen;
    char *path;
    const struct game *game;   /* of new levels; NULL to ask */
    const struct game *wanted; /* by the command line, or NULL */
    bool is_library;           /* the user's own folder, whose levels stand alone */
    struct paths folders;
    struct course course;
    struct listed *levels;
    struct menu menu;
    struct phrase new_title;
};

enum { LINE_NEW_LEVEL, LINE_NEW_COURSE };

static int count_lines(const struct folder *folder)
{
    return (int)(folder->course.count + folder->folders.count) + 1 + folder->is_library;
}

/* The levels come first, then the folders, then what adds to them. */
static bool is_on_level(const struct folder *folder)
{
    return (size_t)folder->menu.selected < folder->course.count;
}

static const char *chosen_path(const struct folder *folder)
{
    return folder->course.levels[folder->menu.selected].name;
}

static struct listed read_level(const struct folder *folder, struct app *app, struct source source)
{
    struct diagnostics faults = {0};
    struct sheet sheet;
    struct listed listed = {.title = text_format("%s", source_base_name(source.name))};
    if (level_sheet_parse(&sheet, source, app->games, &faults)) {
        const struct row *title = level_file_peek(&sheet, "title");
        const struct row *number = level_file_peek(&sheet, "number");
        listed.game = level_find_game_of_sheet(app->games, &sheet, &faults);
        if (title)
            listed.title = text_format("%s", row_cell(title, 1));
        if (number)
            number_parse_int(row_cell(number, 1), 1, LEVEL_MOST_NUMBER, &listed.number);
        sheet_free(&sheet);
    }
    if (listed.game && listed.game == folder->course.game)
        level_free(level_load(&folder->course, source,
                              &(struct layers){.difficulty = DIFFICULTY_NORMAL}, &faults));
    listed.has_errors = faults.errors > 0;
    diag_free(&faults);
    return listed;
}

static void forget(struct folder *folder)
{
    paths_free(&folder->folders);
    course_close(&folder->course);
    free(folder->levels);
}

static void refresh(struct screen *screen, struct app *app)
{
    struct folder *folder = (struct folder *)screen;
    struct diagnostics unwanted = {0};
    forget(folder);
    workshop_list_folders(folder->path, &folder->folders);
    bool is_loose =
        course_open_folder(&folder->course, app->games, folder->path, &unwanted) == FOLDER_LOOSE;
    folder->game = folder->course.game && !is_loose && !folder->is_library ? folder->course.game
                                                                           : folder->wanted;
    folder->levels = memory_zeroed(folder->course.count + 1, sizeof *folder->levels);
    for (size_t i = 0; i < folder->course.count; i++)
        folder->levels[i] = read_level(folder, app, folder->course.levels[i]);
    folder->menu.selected = int_min(folder->menu.selected, count_lines(folder) - 1);
    diag_free(&unwanted);
}

/* Shows what went wrong, if anything, and the folder as it now is, at that level. */
static void finish(struct folder *folder, struct app *app, const char *path,
                   struct diagnostics *diag)
{
    char *kept = memory_copy_text(path);
    if (diag->errors)
        app_report(app, diag);
    refresh(&folder->screen, app);
    for (size_t i = 0; i < folder->course.count; i++)
        folder->menu.selected =
            text_equals(folder->course.levels[i].name, kept) ? (int)i : folder->menu.selected;
    free(kept);
    diag_free(diag);
}

static bool set_number(const struct folder *folder, size_t index, size_t number,
                       struct diagnostics *diag)
{
    const struct game *game = folder->levels[index].game;
    return !game || workshop_set_row(
                        game, folder->course.levels[index].name,
                        (struct new_row){"number", text_format("%zu", number).text, false}, diag);
}

/* Gives each level its place as its number, with those two changed round. */
static bool number_levels(const struct folder *folder, size_t first, size_t second,
                          struct diagnostics *diag)
{
    for (size_t i = 0; i < folder->course.count; i++)
        if (!set_number(folder, i, 1 + (i == first ? second : i == second ? first : i), diag))
            return false;
    return true;
}

static void move_level(struct folder *folder, struct app *app, int step)
{
    struct diagnostics diag = {0};
    int other = folder->menu.selected + step;
    if (other < 0 || (size_t)other >= folder->course.count)
        return;
    number_levels(folder, (size_t)folder->menu.selected, (size_t)other, &diag);
    finish(folder, app, chosen_path(folder), &diag);
}

/* After the highest, if all have one. Else it goes by its name, as they do. */
static int32_t next_number(const struct folder *folder)
{
    if (folder->course.count == 0)
        return 1;
    int32_t last = folder->levels[folder->course.count - 1].number;
    return last && last < LEVEL_MOST_NUMBER ? last + 1 : 0;
}

static bool write_level(const struct folder *folder, const struct game *game, const char *path,
                        struct diagnostics *diag)
{
    struct buffer text = {0};
    int32_t number = folder->is_library ? 0 : next_number(folder);
    bool is_first = !folder->is_library && folder->course.count == 0;
    template_write_level(game, COURSE_ARCADE, &text);
    bool is_written =
        (is_first ? workshop_make_course(folder->path, diag)
                  : file_make_folder(folder->path, 0777, diag)) &&
        file_replace(path, &text, FILE_BY_UMASK, diag) &&
        workshop_set_row(game, path, (struct new_row){"title", folder->new_title.text, true},
                         diag) &&
        (!number ||
         workshop_set_row(game, path,
                          (struct new_row){"number", text_format("%d", number).text, false}, diag));
    buffer_free(&text);
    return is_written;
}

static void add_level_of(struct folder *folder, struct app *app, const struct game *game)
{
    struct diagnostics diag = {0};
    char *path = workshop_name_file(folder->path, folder->new_title.text, ".tsv");
    if (write_level(folder, game, path, &diag))
        editor_open(app, path, game, &diag);
    finish(folder, app, path, &diag);
    free(path);
}

static void add_level_of_choice(void *context, struct app *app, int choice)
{
    add_level_of(context, app, app->games[choice]);
}

static void add_level(void *context, struct app *app, const char *title)
{
    struct folder *folder = context;
    folder->new_title = text_format("%s", title);
    if (folder->game)
        add_level_of(folder, app, folder->game);
    else
        ask_game(app,
                 folder->is_library ? "A level is for one game."
                                    : "A course holds one game's levels.",
                 add_level_of_choice, folder);
}

static void add_course(void *context, struct app *app, const char *name)
{
    char *path = workshop_name_file(((struct folder *)context)->path, name, "");
    folder_open(app, path, NULL);
    free(path);
}

static void retitle(void *context, struct app *app, const char *title)
{
    struct folder *folder = context;
    struct diagnostics diag = {0};
    workshop_set_row(folder->levels[folder->menu.selected].game, chosen_path(folder),
                     (struct new_row){"title", title, true}, &diag);
    finish(folder, app, chosen_path(folder), &diag);
}

/* Where the chosen level would be under that name. The caller frees it. */
static char *path_for_name(const struct folder *folder, const char *name)
{
    const char *ending = strrchr(chosen_path(folder), '.');
    return file_join(
        folder->path,
        text_format("%s%s", name, text_ends_with_nocase(name, ending) ? "" : ending).text);
}

static void rename_file(void *context, struct app *app, const char *name)
{
    struct folder *folder = context;
    struct diagnostics diag = {0};
    char *path = path_for_name(folder, name);
    bool is_renamed = !text_equals(path, chosen_path(folder)) &&
                      workshop_rename(app->store->home, chosen_path(folder), path, &diag);
    finish(folder, app, is_renamed ? path : chosen_path(folder), &diag);
    free(path);
}

static struct phrase check_title(void *context, const char *title)
{
    (void)context;
    return *title && strlen(title) < LONGEST_TITLE
               ? (struct phrase){""}
               : text_format("It needs a name, and not a very long one.");
}

static struct phrase check_file_name(void *context, const char *name)
{
    if (strchr(name, '/') || *name == '.')
        return text_format("A name has no '/', and does not start with a dot.");
    char *path = path_for_name(context, name);
    bool is_taken = file_exists(path) && !text_equals(path, chosen_path(context));
    free(path);
    return is_taken ? text_format("A file of that name exists already.")
                    : check_title(context, name);
}

static void ask_for_level(struct folder *folder, struct app *app)
{
    ask_text(app, (struct text_question){"New level", "What is it called?",
                                         text_format("Level %zu", folder->course.count + 1).text,
                                         check_title, add_level, folder});
}

static void choose(struct folder *folder, struct app *app)
{
    struct diagnostics diag = {0};
    size_t index = (size_t)folder->menu.selected - folder->course.count;
    if (is_on_level(folder)) {
        if (editor_open(app, chosen_path(folder), folder->game ? folder->game : *app->games,
                        &diag) == EDITOR_FAILED)
            app_report(app, &diag);
    } else if (index < folder->folders.count) {
        folder_open(app, folder->folders.items[index], NULL);
    } else if (index - folder->folders.count == LINE_NEW_LEVEL) {
        ask_for_level(folder, app);
    } else {
        ask_text(app,
                 (struct text_question){"New course", "What is it called? It becomes a folder.",
                                        "mine", check_title, add_course, folder});
    }
    diag_free(&diag);
}

static bool use_level_key(struct folder *folder, struct app *app, int code)
{
    const struct listed *listed = &folder->levels[folder->menu.selected];
    if (code == '-' || code == '+' || code == '=')
        move_level(folder, app, code == '-' ? -1 : 1);
    else if (code == 'r' && listed->game)
        ask_text(app, (struct text_question){"Title", "What players see. Their progress stays.",
                                             listed->title.text, check_title, retitle, folder});
    else if (code == 'f')
        ask_text(app,
                 (struct text_question){
                     "File name",
                     "Players' progress and medals go by it, so they start afresh under a new one.",
                     source_base_name(chosen_path(folder)), check_file_name, rename_file, folder});
    else
        return false;
    return true;
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct folder *folder = (struct folder *)screen;
    if (key.code == 'a') {
        ask_for_level(folder, app);
        return;
    }
    if (is_on_level(folder) && use_level_key(folder, app, key.code))
        return;
    enum menu_result result = menu_key(&folder->menu, count_lines(folder), key);
    if (result == MENU_CHOSEN)
        choose(folder, app);
    else if (result == MENU_BACK)
        app_pop(app);
}

static struct menu_item list_line(const void *context, int line)
{
    const struct folder *folder = context;
    size_t index = (size_t)line;
    if (index < folder->course.count) {
        const struct listed *listed = &folder->levels[index];
        const char *remark = listed->has_errors             ? "has errors  "
                             : listed->game != folder->game ? listed->game->name
                                                            : "";
        return (struct menu_item){
            .label = text_format("%3zu  %s", index + 1, listed->title.text),
            .value = text_format(
                "%-12s%s", remark,
                text_shorten(source_base_name(folder->course.levels[index].name), NAME_COLUMNS)
                    .text)};
    }
    index -= folder->course.count;
    if (index < folder->folders.count)
        return (struct menu_item){
            .label = text_format("     %s/", source_base_name(folder->folders.items[index]))};
    return (struct menu_item){
        .label = text_format("  +  New %s",
                             index - folder->folders.count == LINE_NEW_LEVEL ? "level" : "course")};
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct folder *folder = (struct folder *)screen;
    struct canvas box = form_box(
        canvas, folder->is_library
                    ? "Your levels and courses"
                    : text_shorten(course_name_of_folder(folder->path).text, NAME_COLUMNS).text);
    struct canvas list = canvas_part(&box, (struct rect){0, 1, box.columns, box.rows - 3});
    (void)app;
    menu_draw(&folder->menu, count_lines(folder), list_line, folder, &list);
    canvas_text(&box, int_min(0, box.columns - text_width(folder->path)), box.rows - 1,
                folder->path, STYLE_QUIET);
    footer_add(footer, "Enter", is_on_level(folder) ? "edit" : "select");
    footer_add(footer, "a", "add a level");
    if (is_on_level(folder)) {
        footer_add(footer, "-/+", "earlier, later");
        footer_add(footer, "r", "title");
        footer_add(footer, "f", "file name");
    }
    footer_add_action(footer, ACTION_LEAVE, "back");
}

static void on_close(struct screen *screen, struct app *app)
{
    struct folder *folder = (struct folder *)screen;
    (void)app;
    forget(folder);
    free(folder->path);
}

void folder_open(struct app *app, const char *path, const struct game *game)
{
    static const struct screen_type type = {
        .key = on_key, .draw = draw, .uncover = refresh, .close = on_close};
    const struct paths *library = &app->store->home->level_folders;
    if (app->depth >= MOST_DEPTH) {
        app_notify(app, "That lies too deep to open from here. Name it on the command line.");
        return;
    }
    struct folder *folder = memory_zeroed(1, sizeof *folder);
    folder->screen.type = &type;
    folder->path = memory_copy_text(path);
    folder->wanted = game;
    folder->is_library = library->count && text_equals(library->items[0], path);
    refresh(&folder->screen, app);
    app_push(app, &folder->screen);
}
