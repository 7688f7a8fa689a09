/* `ricotty new`: a small level to start from, and the files that go with it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "data/shipped.h"

static void write_new(struct arguments *arguments, const char *name, struct buffer *text)
{
    char *path = file_join(arguments->into_path, name);
    if (file_exists(path))
        diag_warn(&arguments->diag, (struct location){.file = path},
                  "it exists, and is left as it is");
    else if (!arguments->diag.errors)
        home_write(arguments->into_path, name, text, &arguments->diag);
    free(path);
    buffer_free(text);
}

static void copy_shipped(struct arguments *arguments, const char *name, const struct source *file)
{
    struct buffer text = {0};
    buffer_add(&text, file->bytes, file->size);
    write_new(arguments, name, &text);
}

static void write_folder(struct arguments *arguments, const struct game *game,
                         const struct source *level)
{
    copy_shipped(arguments, "level.tsv", level);
    copy_shipped(arguments, "theme.ini", shipped_find(game->name, "theme.ini"));

    struct phrase cast = text_format("%s/cast/", game->name);
    for (const struct source *file = shipped_files; file->name; file++)
        if (text_starts_with_nocase(file->name, cast.text))
            copy_shipped(arguments, file->name + strlen(game->name) + 1, file);

    void *tuning = level_load_tuning(game, &(struct layers){.difficulty = DIFFICULTY_NORMAL},
                                     &arguments->diag);
    struct buffer text = {0};
    buffer_format(
        &text,
        "; Tuning of %s on normal, for --tuning. Delete the keys that you do not change,\n"
        "; or they also undo what easy and hard change. See ricotty-tuning(5).\n",
        game->name);
    field_write_ini(game->tuning, tuning, &text);
    write_new(arguments, "tuning.ini", &text);
    free(tuning);
}

enum status command_new(struct arguments *arguments)
{
    const struct game *game;
    if (cli_find_game(arguments, arguments->words[0], &game) != STATUS_OK)
        return STATUS_USAGE;
    const struct source *level = shipped_find("templates", text_format("%s.tsv", game->name).text);
    if (arguments->into_path)
        write_folder(arguments, game, level);
    if (arguments->diag.errors)
        return STATUS_FAILED;
    fwrite(level->bytes, 1, level->size, stdout);
    return STATUS_OK;
}
