#include "store/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

bool file_fail(const char *path, const char *doing, struct diagnostics *diag)
{
    diag_error(diag, (struct location){.file = path}, "cannot %s: %s", doing, strerror(errno));
    diag->is_systems_fault = true;
    return false;
}

enum file_status file_read_if_present(const char *path, size_t limit, struct source *source,
                                      struct diagnostics *diag)
{
    FILE *file = fopen(path, "rb");
    if (!file && (errno == ENOENT || errno == ENOTDIR))
        return FILE_MISSING;
    if (!file) {
        file_fail(path, "read it", diag);
        return FILE_FAILED;
    }
    struct buffer bytes = {0};
    char block[BUFSIZ];
    size_t size;
    do {
        size = fread(block, 1, sizeof block, file);
        buffer_add(&bytes, block, size);
    } while (size == sizeof block && bytes.size <= limit);

    bool is_whole = ferror(file) ? file_fail(path, "read it", diag) : bytes.size <= limit;
    fclose(file);
    if (bytes.size > limit)
        diag_error(diag, (struct location){path, 1, 1, false},
                   "the file is larger than the limit of %zu MiB", limit >> 20);
    if (is_whole)
        *source = (struct source){memory_copy_text(path), bytes.bytes, bytes.size};
    else
        buffer_free(&bytes);
    return is_whole ? FILE_READ : FILE_FAILED;
}

bool file_read(const char *path, size_t limit, struct source *source, struct diagnostics *diag)
{
    enum file_status status = file_read_if_present(path, limit, source, diag);
    return status == FILE_MISSING ? file_fail(path, "read it", diag) : status == FILE_READ;
}

static bool write_whole(const char *path, const char *mode, const struct buffer *text)
{
    FILE *file = fopen(path, mode);
    if (!file)
        return false;
    bool is_written = fwrite(buffer_text(text), 1, text->size, file) == text->size;
    /* Or a power cut could leave the new name on an empty file. A pipe cannot be synced. */
    is_written = is_written && fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
    return fclose(file) == 0 && is_written;
}

bool file_replace(const char *path, const struct buffer *text, struct diagnostics *diag)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return write_whole(path, "wb", text) || file_fail(path, "write it", diag);

    /* A link, as into a folder of dotfiles, stays a link. */
    char *target = exists ? realpath(path, NULL) : NULL;
    struct buffer draft = {0};
    buffer_format(&draft, "%s.%ld~", target ? target : path, (long)getpid());
    unlink(draft.bytes);
    bool is_done = write_whole(draft.bytes, "wbx", text) &&
                   (!exists || chmod(draft.bytes, status.st_mode & 0777) == 0) &&
                   rename(draft.bytes, target ? target : path) == 0;
    if (!is_done) {
        file_fail(path, "write it", diag);
        unlink(draft.bytes);
    }
    buffer_free(&draft);
    free(target);
    return is_done;
}

bool file_append(int descriptor, const struct buffer *text)
{
    off_t end = lseek(descriptor, 0, SEEK_END);
    size_t done = 0;
    for (ssize_t size; done < text->size &&
                       (size = write(descriptor, text->bytes + done, text->size - done)) > 0;)
        done += (size_t)size;
    int cause = errno;
    if (done < text->size && ftruncate(descriptor, end) == 0)
        errno = cause;
    return done == text->size;
}

/* Another process may be making it too. */
static bool make_one_folder(const char *path, struct diagnostics *diag)
{
    return file_is_folder(path) || mkdir(path, 0777) == 0 ||
           (errno == EEXIST && file_is_folder(path)) || file_fail(path, "make this folder", diag);
}

bool file_make_folder(const char *path, struct diagnostics *diag)
{
    if (file_is_folder(path))
        return true;
    char *part = memory_copy_text(path);
    bool is_made = true;
    for (char *slash = strchr(part + (*part == '/'), '/'); slash && is_made;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        is_made = make_one_folder(part, diag);
        *slash = '/';
    }
    free(part);
    return is_made && make_one_folder(path, diag);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

char *file_join(const char *folder, const char *name)
{
    struct buffer path = {0};
    buffer_format(&path, "%s%s%s", folder,
                  !*folder || text_ends_with_nocase(folder, "/") ? "" : "/", name);
    return path.bytes;
}

char *file_folder_of(const char *path)
{
    return memory_copy(path, (size_t)(source_base_name(path) - path));
}

void paths_add(struct paths *paths, const char *path)
{
    paths->items = memory_reserve(paths->items, &paths->capacity, paths->count + 1, sizeof(char *));
    paths->items[paths->count++] = memory_copy_text(path);
}

void paths_free(struct paths *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
    *paths = (struct paths){0};
}

static bool has_ending(const char *name, const char *const *endings)
{
    while (*endings && !text_ends_with_nocase(name, *endings))
        endings++;
    return *endings != NULL;
}

static void list_one_folder(const char *path, const char *const *endings, struct paths *files,
                            struct paths *folders, struct diagnostics *diag)
{
    DIR *folder = opendir(*path ? path : ".");
    if (!folder) {
        file_fail(path, "list this folder", diag);
        return;
    }
    for (const struct dirent *item; (item = readdir(folder));) {
        if (item->d_name[0] == '.')
            continue;
        char *inner = file_join(path, item->d_name);
        if (file_is_folder(inner))
            paths_add(folders, inner);
        else if (has_ending(inner, endings))
            paths_add(files, inner);
        free(inner);
    }
    closedir(folder);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void sort_from(struct paths *paths, size_t first)
{
    if (paths->count > first)
        qsort(paths->items + first, paths->count - first, sizeof(char *), compare_paths);
}

void file_list_top(const char *folder, const char *const *endings, struct paths *paths,
                   struct diagnostics *diag)
{
    size_t first = paths->count;
    struct paths folders = {0};
    list_one_folder(folder, endings, paths, &folders, diag);
    paths_free(&folders);
    sort_from(paths, first);
}

/* Links can lead to one folder by many ways, or round in a loop. */
bool paths_add_real(struct paths *paths, const char *path)
{
    char *real = realpath(path, NULL);
    bool is_first = true;
    for (size_t i = 0; real && i < paths->count; i++)
        is_first &= strcmp(paths->items[i], real) != 0;
    if (real && is_first)
        paths_add(paths, real);
    free(real);
    return is_first;
}

void file_list(const char *folder, const char *const *endings, struct paths *paths,
               struct diagnostics *diag)
{
    size_t first = paths->count;
    struct paths folders = {0};
    struct paths visited = {0};
    paths_add(&folders, folder);
    for (size_t i = 0; i < folders.count; i++) {
        size_t known = folders.count;
        if (paths_add_real(&visited, folders.items[i]))
            list_one_folder(folders.items[i], endings, paths, &folders, diag);
        sort_from(&folders, known);
    }
    paths_free(&folders);
    paths_free(&visited);
    sort_from(paths, first);
}
