/* `ricotty edit`: the editor, for a level or a folder of them. */
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "store/course_folder.h"
#include "ui/edit/ask.h"
#include "ui/screens.h"

static void edit_for_game(void *context, struct app *app, int choice)
{
    editor_open(app, context, app->games[choice], &app->failure);
}

/* A new level in a course is for that course's game. */
static const struct game *find_game_beside(const char *path)
{
    struct diagnostics unwanted = {0};
    struct course course = {0};
    char *folder = file_folder_of(path);
    if (course_folder_has_info(folder))
        course_open_folder(&course, games_all, folder, &unwanted);
    const struct game *game = course.game;
    course_close(&course);
    free(folder);
    diag_free(&unwanted);
    return game;
}

static enum status open_editor(struct app *app, struct arguments *arguments)
{
    char *path = arguments->words[0];
    const struct game *game = arguments->game;
    if (file_exists(path) ? file_is_folder(path) : !strchr(source_base_name(path), '.')) {
        folder_open(app, path, game);
        return STATUS_OK;
    }
    if (course_is_in_cast(path) || text_ends_with_nocase(path, ".ini") ||
        text_ends_with_nocase(path, ".replay")) {
        diag_error(&arguments->diag, (struct location){.file = path},
                   "this is no level; change it in a text editor, and the editor shows the change");
        return STATUS_FAILED;
    }
    enum editor_opening opening =
        editor_open(app, path, game ? game : find_game_beside(path), &arguments->diag);
    if (opening == EDITOR_NEEDS_GAME)
        ask_game(app,
                 text_format("%s is a new level.", text_excerpt(source_base_name(path)).text).text,
                 edit_for_game, path);
    return opening == EDITOR_FAILED ? STATUS_FAILED : STATUS_OK;
}

enum status command_edit(struct arguments *arguments)
{
    return cli_run_app(arguments, open_editor);
}
