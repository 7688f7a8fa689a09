/* `ricotty import`: other programs' levels, written into a folder as ours. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cli.h"
#include "import/import.h"
#include "run/level.h"
#include "run/replay.h"
#include "store/course_folder.h"

static bool refuse_existing(const char *path, struct diagnostics *diag)
{
    diag_error(diag, (struct location){.file = path},
               "it exists, and is left as it is; remove it, or import into another folder");
    return false;
}

/* Not file_replace(), which would write over what appears after a look, or at a link's far end. */
static bool write_new_file(const char *path, const struct source *file, struct diagnostics *diag)
{
    int descriptor = file_create(path, O_WRONLY, FILE_BY_UMASK);
    if (descriptor < 0)
        return errno == EEXIST ? refuse_existing(path, diag) : file_fail(path, "write it", diag);
    struct buffer text = buffer_over(file->bytes, file->size);
    bool is_written =
        file_write_some(descriptor, &text) == text.size || file_fail(path, "write it", diag);
    if (close(descriptor) != 0 && is_written)
        is_written = file_fail(path, "write it", diag);
    if (!is_written)
        unlink(path);
    return is_written;
}

static void remove_course(const char *folder, const struct source *files, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char *path = file_join(folder, files[i].name);
        unlink(path);
        free(path);
    }
    rmdir(folder);
}

/* Whole or not at all, and never among the levels of another. */
static bool write_course(const char *folder, const struct source *files, struct diagnostics *diag)
{
    if (mkdir(folder, 0777) != 0)
        return errno == EEXIST ? refuse_existing(folder, diag)
                               : file_fail(folder, "make this folder", diag);
    bool is_written = true;
    for (size_t i = 0; files[i].name && is_written; i++) {
        char *path = file_join(folder, files[i].name);
        is_written = write_new_file(path, &files[i], diag);
        if (!is_written)
            remove_course(folder, files, i);
        free(path);
    }
    return is_written;
}

static void print_outcome(const char *from, const char *to, const struct imported *imported)
{
    struct buffer outcome = {0};
    buffer_format(&outcome, "%zu level%s in ", imported->levels, imported->levels == 1 ? "" : "s");
    buffer_add_printable(&outcome, to);
    if (imported->left_out)
        buffer_format(&outcome, "; %zu left out", imported->left_out);
    cli_print_result(from, outcome.bytes);
    buffer_free(&outcome);
}

static bool save(struct arguments *arguments, const char *from, const struct imported *imported)
{
    struct diagnostics *diag = &arguments->diag;
    bool is_course = *imported->folder.text != '\0';
    char *path =
        file_join(arguments->into_path, is_course ? imported->folder.text : imported->files->name);
    bool is_saved = file_make_folder(arguments->into_path, 0777, diag) &&
                    (is_course ? write_course : write_new_file)(path, imported->files, diag);
    cli_flush(arguments);
    if (is_saved)
        print_outcome(from, path, imported);
    free(path);
    return is_saved;
}

static bool import_file(struct arguments *arguments, struct importer *importer, const char *path)
{
    struct source source = {0};
    struct imported imported = {0};
    if (file_read(path, SOURCE_MOST_BYTES, &source, &arguments->diag))
        imported = import_source(importer, source);
    bool is_good = arguments->diag.errors == 0;
    if (imported.levels)
        is_good &= save(arguments, path, &imported);
    cli_flush(arguments);
    imported_free(&imported);
    source_free(&source);
    return is_good;
}

enum status command_import(struct arguments *arguments)
{
    struct importer importer = {.diag = &arguments->diag, .tiled_game = arguments->game};
    if (!arguments->into_path)
        return cli_usage_error(arguments, "import needs --into DIR");
    bool is_good = true;
    for (int i = 0; i < arguments->word_count; i++)
        is_good &= import_file(arguments, &importer, arguments->words[i]);
    importer_free(&importer);
    return is_good ? STATUS_OK : STATUS_FAILED;
}

static bool loads_as_level(const char *path)
{
    struct diagnostics faults = {0};
    struct course course;
    if (course_open_level(&course, games_all, path, &faults))
        level_free(level_load(&course, course.levels[0], &(struct layers){0}, &faults));
    bool is_level = faults.errors == 0;
    course_close(&course);
    diag_free(&faults);
    return is_level;
}

static bool reads_as_replay(struct source source)
{
    struct diagnostics unwanted = {0};
    struct recording recording;
    bool is_replay = replay_read(&recording, games_all, source, &unwanted) != REPLAY_BROKEN;
    if (is_replay)
        recording_free(&recording);
    diag_free(&unwanted);
    return is_replay;
}

/* Our own files can look like another's: a cast's table with a -1 in it is much like a map. */
static bool may_be_ours(struct source source)
{
    return course_is_in_cast(source.name) || text_ends_with_nocase(source.name, ".ini") ||
           loads_as_level(source.name) || reads_as_replay(source);
}

bool import_reject_foreign(const char *path, struct diagnostics *diag)
{
    struct diagnostics unwanted = {0};
    struct source source = {0};
    struct stat status;
    /* A pipe can be read only once, and that is for the command. */
    bool is_read = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                   file_read(path, SOURCE_MOST_BYTES, &source, &unwanted);
    const struct import_format *format = is_read ? import_find_format(source) : NULL;
    bool is_foreign = format && !may_be_ours(source);
    if (is_foreign)
        diag_error(diag, (struct location){.file = path},
                   "this is %s; convert it with 'ricotty import FILE%s --into DIR'",
                   format->description, format->needs_game ? " --game GAME" : "");
    source_free(&source);
    diag_free(&unwanted);
    return is_foreign;
}
