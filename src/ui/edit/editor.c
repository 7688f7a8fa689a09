/* How the editor opens and closes, and keeps in step with its file. */
#include "ui/edit/editor.h"

#include <stdlib.h>

#include "base/memory.h"
#include "store/workshop.h"
#include "ui/edit/ask.h"
#include "ui/screens.h"

#define FURTHEST_FIRST_COLUMN 14 /* of the cursor, so that a long level opens at its start */
#define LOOK_TICKS (TICKS_PER_SECOND / 3)
#define BACK_UP_TICKS TICKS_PER_SECOND /* after the last key */

void editor_keep_cursor_inside(struct editor *editor)
{
    struct extent size = editor->work.document.tiles.size;
    editor->cursor = (struct tile){int_clamp(editor->cursor.column, 0, size.columns - 1),
                                   int_clamp(editor->cursor.row, 0, size.rows - 1)};
}

int editor_brush_index(const struct editor *editor)
{
    const struct swatch *swatch = work_swatch_for(&editor->work, editor->brush.cell);
    return swatch ? (int)(swatch - editor->work.tiles.items) : 0;
}

/* Makes `theirs` the level's text, or with `adopts` false only a step of undo, and says so. */
static void catch_up(struct editor *editor, struct app *app, bool adopts, const char *message)
{
    editor->message = text_format(
        "%s", work_catch_up(&editor->work, app, editor->theirs, adopts)
                  ? message
                  : "What was saved from elsewhere cannot be read. s writes this over it.");
}

static void settle_clash(void *context, struct app *app, int choice)
{
    enum { KEEP_MINE, TAKE_THEIRS };
    if (choice == TAKE_THEIRS)
        catch_up(context, app, true, "This is what was saved. u brings yours back.");
    else
        catch_up(context, app, false,
                 "Yours is kept. s writes it over theirs, and u shows theirs.");
}

/* Returns whether somebody else had saved the file. */
static bool look_at_file(struct editor *editor, struct app *app)
{
    struct source text;
    if (!work_was_overtaken(&editor->work, &text))
        return false;
    source_free(&editor->theirs);
    editor->theirs = text;
    if (!work_is_unsaved(&editor->work)) {
        catch_up(editor, app, true, "It was saved from elsewhere, and this is what it has now.");
        return true;
    }
    ask_choice(
        app,
        (struct choice_question){
            "Saved from elsewhere",
            "Another program has saved this level, and you have changes here that are not saved.",
            {"Keep mine, for now unsaved", "Take theirs; undo brings mine back"},
            settle_clash,
            editor});
    return true;
}

bool editor_save(struct editor *editor, struct app *app)
{
    if (look_at_file(editor, app) || !work_save(&editor->work, app))
        return false;
    editor->message = text_format(editor->work.is_sound ? "Saved." : "Saved, with its faults.");
    return true;
}

static void settle_leaving(void *context, struct app *app, int choice)
{
    enum { SAVE, STAY, GIVE_UP };
    struct editor *editor = context;
    editor->is_given_up = choice == GIVE_UP;
    if (choice == GIVE_UP || (choice == SAVE && editor_save(editor, app)))
        app_pop(app);
}

void editor_leave(struct editor *editor, struct app *app)
{
    if (!work_is_unsaved(&editor->work))
        app_pop(app);
    else
        ask_choice(app, (struct choice_question){
                            "Not saved",
                            "This level has changes that are not in its file.",
                            {"Save and leave", "Go on editing", "Leave, and lose the changes"},
                            settle_leaving,
                            editor});
}

void editor_back_up(struct screen *screen, struct app *app)
{
    struct editor *editor = (struct editor *)screen;
    struct diagnostics unwanted = {0};
    if (!editor->work.is_backed_up)
        work_back_up(&editor->work, app, &unwanted);
    diag_free(&unwanted);
}

static void on_tick(struct screen *screen, struct app *app)
{
    struct editor *editor = (struct editor *)screen;
    tryout_tick(&editor->tryout, &editor->work);
    if (++editor->idle_ticks == BACK_UP_TICKS)
        editor_back_up(screen, app);
    if (++editor->ticks < LOOK_TICKS)
        return;
    editor->ticks = 0;
    work_look_around(&editor->work, app);
    look_at_file(editor, app);
}

static bool is_moving(const struct screen *screen)
{
    (void)screen;
    return true;
}

static const struct theme *theme_of(const struct screen *screen)
{
    return &((const struct editor *)screen)->work.model.run.level->theme;
}

/* With unsaved work, only a signal or a dropped line gets here without a question. */
static void on_close(struct screen *screen, struct app *app)
{
    struct editor *editor = (struct editor *)screen;
    struct work *work = &editor->work;
    if (editor->is_given_up)
        workshop_drop_unsaved(app->store->home, work_path(work));
    else if ((work_is_unsaved(work) || !work->is_backed_up) &&
             work_back_up(work, app, &app->failure) && work_is_unsaved(work))
        diag_note(&app->failure, (struct location){.file = work_path(work)},
                  "your changes are not saved, but they are kept: edit it again to go on");
    tryout_stop(&editor->tryout);
    easel_free(&editor->easel);
    tiles_free(&editor->clip);
    source_free(&editor->theirs);
    work_close(work);
}

static void take_up_unsaved(struct editor *editor, struct app *app)
{
    struct source text = {0};
    if (!workshop_find_unsaved(app->store->home, work_path(&editor->work), &text))
        return;
    work_take(&editor->work, app, text);
    if (work_is_unsaved(&editor->work))
        app_notify(app, "Here are the changes that you had not saved last time. Press s to save "
                        "them, or u to go back to what the file has.");
    source_free(&text);
}

static bool push_editor(struct app *app, const struct game *game, const char *path,
                        struct source text, struct diagnostics *diag)
{
    static const struct screen_type type = {.key = editor_key,
                                            .draw = editor_draw,
                                            .theme = theme_of,
                                            .is_moving = is_moving,
                                            .tick = on_tick,
                                            .interrupt = editor_back_up,
                                            .close = on_close};
    struct editor *editor = memory_zeroed(1, sizeof *editor);
    if (!work_open(&editor->work, app, game, path, text, diag)) {
        work_close(&editor->work);
        free(editor);
        return false;
    }
    struct extent size = editor->work.document.tiles.size;
    editor->screen.type = &type;
    editor->brush = editor->work.tiles.items[0];
    editor->cursor = (struct tile){int_min(size.columns / 2, FURTHEST_FIRST_COLUMN), size.rows / 2};
    app_push(app, &editor->screen);
    take_up_unsaved(editor, app);
    return true;
}

/* A level whose game was never chosen can only be the one that its unsaved work is for. */
static const struct game *find_game_of_unsaved(struct app *app, const char *path)
{
    struct diagnostics unwanted = {0};
    struct source text = {0};
    const struct game *game = workshop_find_unsaved(app->store->home, path, &text)
                                  ? level_find_game(app->games, text, &unwanted)
                                  : NULL;
    source_free(&text);
    diag_free(&unwanted);
    return game;
}

enum editor_opening editor_open(struct app *app, const char *path, const struct game *game,
                                struct diagnostics *diag)
{
    struct source text = {0};
    enum file_status status = file_read_if_present(path, SOURCE_MOST_BYTES, &text, diag);
    if (status == FILE_READ && text.size == 0)
        source_free(&text);
    const struct game *own =
        text.name ? level_find_game(app->games, text, diag) : find_game_of_unsaved(app, path);
    enum editor_opening opening = EDITOR_FAILED;
    if (status != FILE_FAILED && (own || !text.name)) {
        if (!own && !game)
            opening = EDITOR_NEEDS_GAME;
        else if (push_editor(app, own ? own : game, path, text, diag))
            opening = EDITOR_OPENED;
    }
    source_free(&text);
    return opening;
}
