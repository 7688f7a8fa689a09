#include "store/workshop.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "edit/template.h"
#include "run/level_sheet.h"

#define LONGEST_NAME 40

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && !text_equals_nocase(entry->d_name, COURSE_CAST_FOLDER);
}

void workshop_list_folders(const char *folder, struct paths *paths)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_shown, alphasort);
    for (int i = 0; i < count; i++) {
        char *path = file_join(folder, entries[i]->d_name);
        if (file_is_folder(path))
            paths_add(paths, path);
        free(path);
        free(entries[i]);
    }
    free((void *)entries);
}

static struct phrase name_after(const char *title)
{
    struct phrase name =
        text_to_file_name(text_shorten(title, LONGEST_NAME).text, "", LONGEST_NAME);
    return *name.text && !text_equals(name.text, COURSE_CAST_FOLDER) ? name
                                                                     : text_format("untitled");
}

char *workshop_name_file(const char *folder, const char *title, const char *ending)
{
    struct phrase name = name_after(title);
    char *path = file_join(folder, text_format("%s%s", name.text, ending).text);
    for (int copy = 2; file_exists(path); copy++) {
        free(path);
        path = file_join(folder, text_format("%s-%d%s", name.text, copy, ending).text);
    }
    return path;
}

bool workshop_make_course(const char *folder, struct diagnostics *diag)
{
    if (!file_make_folder(folder, 0777, diag))
        return false;
    if (course_folder_has_info(folder))
        return true;
    struct buffer text = {0};
    struct course named = {0};
    char *path = file_join(folder, COURSE_INFO_FILE);
    course_set_name(&named, course_name_of_folder(folder).text);
    template_write_course(named.name, COURSE_ARCADE, &text);
    bool is_written = file_replace(path, &text, FILE_BY_UMASK, diag);
    free(path);
    buffer_free(&text);
    return is_written;
}

bool workshop_read_level(struct document *document, const struct game *game, struct source source,
                         struct diagnostics *diag)
{
    struct diagnostics faults = {0};
    struct sheet sheet;
    bool is_text = level_sheet_parse(&sheet, source, ONLY_GAME(game), &faults);
    /* Any other fault is the editor's to show, and no reason to refuse the file. */
    if (is_text) {
        document_open(document, game, source, &sheet);
        sheet_free(&sheet);
    } else {
        diag_append(diag, &faults);
    }
    diag_free(&faults);
    return is_text;
}

bool workshop_set_row(const struct game *game, const char *path, struct new_row row,
                      struct diagnostics *diag)
{
    struct source source = {0};
    struct document document = {0};
    bool is_done = file_read(path, SOURCE_MOST_BYTES, &source, diag) &&
                   workshop_read_level(&document, game, source, diag);
    if (is_done && !document_has_values(&document, document_find(&document, row.key), row.values)) {
        document_set(&document, row);
        struct buffer text = buffer_over(document.source.bytes, document.source.size);
        is_done = file_replace(path, &text, FILE_BY_UMASK, diag);
    }
    document_close(&document);
    source_free(&source);
    return is_done;
}

/* As realpath(), also for a folder that is yet to be made; to be freed. */
static char *find_real_folder(const char *folder)
{
    char *real = realpath(*folder ? folder : ".", NULL);
    size_t size = strlen(folder);
    while (size > 0 && folder[size - 1] == '/')
        size--;
    if (real || size == 0)
        return real ? real : memory_copy_text(folder);
    char *path = memory_copy(folder, size);
    char *parent = file_folder_of(path);
    char *real_parent = find_real_folder(parent);
    real = file_join(real_parent, source_base_name(path));
    free(real_parent);
    free(parent);
    free(path);
    return real;
}

/* The level need not exist yet, so it is its folder that is looked up. */
static struct phrase unsaved_name(const char *path)
{
    char *folder = file_folder_of(path);
    char *real = find_real_folder(folder);
    uint64_t hash = hash_text(hash_text(HASH_START, real), source_base_name(path));
    free(real);
    free(folder);
    return text_format("unsaved/%016" PRIx64 ".tsv", hash);
}

bool workshop_keep_unsaved(const struct home *home, const char *path, struct source text,
                           struct diagnostics *diag)
{
    struct buffer bytes = buffer_over(text.bytes, text.size);
    return home_write(home->data, unsaved_name(path).text, &bytes, diag);
}

bool workshop_find_unsaved(const struct home *home, const char *path, struct source *text)
{
    struct diagnostics unwanted = {0};
    bool is_there = home_read(home->data, unsaved_name(path).text, SOURCE_MOST_BYTES, text,
                              &unwanted) == FILE_READ;
    diag_free(&unwanted);
    return is_there;
}

void workshop_drop_unsaved(const struct home *home, const char *path)
{
    home_remove(home->data, unsaved_name(path).text);
}

bool workshop_rename(const struct home *home, const char *path, const char *new_path,
                     struct diagnostics *diag)
{
    bool is_taken = file_exists(new_path);
    if (is_taken)
        errno = EEXIST;
    if (is_taken || rename(path, new_path) != 0)
        return file_fail(new_path, "rename the level to it", diag);
    struct source unsaved = {0};
    if (workshop_find_unsaved(home, path, &unsaved) &&
        workshop_keep_unsaved(home, new_path, unsaved, diag))
        workshop_drop_unsaved(home, path);
    source_free(&unsaved);
    return true;
}
