#include "store/home.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

static char *find_folder(const char *variable, const char *under_home)
{
    const char *chosen = getenv(variable);
    if (chosen && *chosen == '/')
        return file_join(chosen, "ricotty");
    const char *home = getenv("HOME");
    return home && *home ? file_join(home, under_home) : NULL;
}

static void add_level_folder(struct home *home, const char *folder, const char *name)
{
    char *path = file_join(folder, name);
    paths_add(&home->level_folders, path);
    free(path);
}

void home_find(struct home *home)
{
    *home = (struct home){.config = find_folder("XDG_CONFIG_HOME", ".config/ricotty"),
                          .data = find_folder("XDG_DATA_HOME", ".local/share/ricotty")};
    if (home->data)
        add_level_folder(home, home->data, "levels");
    const char *shared = getenv("XDG_DATA_DIRS");
    char *list = memory_copy_text(shared && *shared ? shared : "/usr/local/share:/usr/share");
    char *rest;
    for (char *folder = strtok_r(list, ":", &rest); folder; folder = strtok_r(NULL, ":", &rest))
        if (*folder == '/')
            add_level_folder(home, folder, "ricotty/levels");
    free(list);
}

bool home_is_player_name(const char *name)
{
    size_t size = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.");
    return size >= 1 && size <= HOME_LONGEST_NAME && !name[size] && !strchr("_-.", *name);
}

void home_find_hosted(struct home *home, const char *folder, const char *player)
{
    *home = (struct home){.shared = memory_copy_text(folder)};
    add_level_folder(home, folder, "levels");
    if (player) {
        home->data = file_join(folder, text_format(HOME_PLAYERS "/%s", player).text);
        home->config = memory_copy_text(home->data);
    }
}

const char *home_of_scores(const struct home *home)
{
    return home->shared ? home->shared : home->data;
}

void home_free(struct home *home)
{
    free(home->shared);
    free(home->config);
    free(home->data);
    paths_free(&home->level_folders);
    *home = (struct home){0};
}

bool home_make_folder(const char *folder, const char *name, struct diagnostics *diag)
{
    if (!folder) {
        diag_error(diag, (struct location){.file = name}, "cannot write it: HOME is not set");
        diag->is_systems_fault = true;
        return false;
    }
    char *path = file_join(folder, name);
    char *parent = file_folder_of(path);
    /* The XDG convention wants 0700. A kiosk's folders are there already: see access.h. */
    bool is_made =
        file_make_folder(folder, 0700, diag) && file_make_folder(parent, FILE_MODE_OF_PARENT, diag);
    free(parent);
    free(path);
    return is_made;
}

bool home_write(const char *folder, const char *name, const struct buffer *text,
                struct diagnostics *diag)
{
    if (!home_make_folder(folder, name, diag))
        return false;
    char *path = file_join(folder, name);
    bool is_written = file_replace(path, text, FILE_AS_FOLDER, diag);
    free(path);
    return is_written;
}

bool home_move(const char *folder, const char *name, const char *new_name, struct diagnostics *diag)
{
    if (!home_make_folder(folder, new_name, diag))
        return false;
    char *path = file_join(folder, name);
    char *new_path = file_join(folder, new_name);
    bool is_moved = rename(path, new_path) == 0 || file_fail(new_path, "write it", diag);
    free(new_path);
    free(path);
    return is_moved;
}

void home_list(const char *folder, const char *inner, const char *ending, struct paths *names)
{
    struct diagnostics unwanted = {0};
    struct paths paths = {0};
    char *path = folder ? file_join(folder, inner) : NULL;
    if (path)
        file_list_top(path, (const char *[]){ending, NULL}, &paths, &unwanted);
    for (size_t i = 0; i < paths.count; i++) {
        char *name = file_join(inner, source_base_name(paths.items[i]));
        paths_add(names, name);
        free(name);
    }
    paths_free(&paths);
    free(path);
    diag_free(&unwanted);
}

void home_remove(const char *folder, const char *name)
{
    char *path = folder ? file_join(folder, name) : NULL;
    if (path)
        unlink(path);
    free(path);
}

/* All zero if it is not there. */
static struct stat status_of(const char *folder, const char *name)
{
    char *path = folder ? file_join(folder, name) : NULL;
    struct stat status;
    bool is_there = path && stat(path, &status) == 0;
    free(path);
    return is_there ? status : (struct stat){0};
}

uint64_t home_size(const char *folder, const char *name)
{
    return (uint64_t)status_of(folder, name).st_size;
}

int64_t home_written_at(const char *folder, const char *name)
{
    return status_of(folder, name).st_mtime;
}

enum file_status home_read(const char *folder, const char *name, size_t limit,
                           struct source *source, struct diagnostics *diag)
{
    if (!folder)
        return FILE_MISSING;
    char *path = file_join(folder, name);
    enum file_status status = file_read_if_present(path, limit, source, diag);
    free(path);
    return status;
}
