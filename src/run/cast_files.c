#include "run/cast_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static bool has_name_of_table(const struct game *game, const char *path)
{
    for (const char *const *table = game->cast_tables; table && *table; table++)
        if (text_equals_nocase(source_base_name(path), text_format("%s.txt", *table).text))
            return true;
    return false;
}

bool cast_file_is_text_table(const struct game *game, struct source file)
{
    if (!has_name_of_table(game, file.name))
        return false;
    struct diagnostics unwanted = {0};
    struct sheet sheet;
    char *text = source_decode_start(file);
    sheet_parse(&sheet, (struct source){file.name, text, strlen(text)}, &unwanted);
    size_t header = sheet_find_cell(&sheet, "id");
    bool is_table = header < sheet.count && sheet.rows[header].count > 1;
    sheet_free(&sheet);
    free(text);
    diag_free(&unwanted);
    return is_table;
}

/* To be freed; NULL if the file keeps its own. */
static char *other_name_of(const struct course *course, struct source file)
{
    if (course->is_cast_whole || !cast_file_is_text_table(course->game, file))
        return NULL;
    char *name = memory_copy_text(file.name);
    memcpy(strrchr(name, '.'), ".tsv", sizeof ".tsv");
    return name;
}

void cast_files_add(struct source **bundle, const struct course *course)
{
    size_t first = bundle_count(*bundle);
    bundle_add_all(bundle, course->cast);
    for (struct source *file = *bundle + first; file->name; file++) {
        char *name = other_name_of(course, *file);
        if (name) {
            free((char *)file->name);
            file->name = name;
        }
    }
}

void cast_files_restore_names(const struct course *course, struct diagnostics *diag)
{
    for (const struct source *file = course->cast; file && file->name; file++) {
        char *name = other_name_of(course, *file);
        if (name)
            diag_rename_file(diag, name, file->name);
        free(name);
    }
}
