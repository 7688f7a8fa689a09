#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"

#define DRAFT_ENDING "~"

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
    struct stat status;
    if (!file &&
        (errno == ENOENT || errno == ENOTDIR || (errno == EACCES && stat(path, &status) != 0)))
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

/* To a pipe or a device, which can be neither replaced nor synced. */
static bool write_through(const char *path, const struct buffer *text)
{
    FILE *file = fopen(path, "wb");
    bool is_written = file && fwrite(buffer_text(text), 1, text->size, file) == text->size;
    return file && fclose(file) == 0 && is_written;
}

/* Of the folder that the path lies in. */
static struct stat status_around(const char *path)
{
    struct stat status = {.st_gid = (gid_t)-1};
    char *folder = file_folder_of(path);
    stat(*folder ? folder : ".", &status);
    free(folder);
    return status;
}

/* Only root and its members may give a file to a group; anybody else's stays as it is. */
static bool give_to_group(int descriptor, const struct stat *like)
{
    return (like->st_mode & S_IRWXG) && fchown(descriptor, (uid_t)-1, like->st_gid) == 0;
}

int file_create(const char *path, int flags, enum file_access access)
{
    flags |= O_CREAT | O_EXCL | O_CLOEXEC;
    if (access == FILE_BY_UMASK)
        return open(path, flags, 0666);
    struct stat folder = status_around(path);
    mode_t usual = umask(0);
    int file = open(path, flags, (folder.st_mode & 0666) | 0600);
    umask(usual);
    if (file >= 0)
        give_to_group(file, &folder);
    return file;
}

bool draft_write(struct draft *draft, const char *path, const struct buffer *text,
                 enum file_access access, struct diagnostics *diag)
{
    struct buffer name = {0};
    buffer_format(&name, "%s.%ld" DRAFT_ENDING, path, (long)getpid());
    draft->path = name.bytes;
    unlink(draft->path);
    draft->file = file_create(draft->path, O_WRONLY | O_APPEND, access);
    if (draft->file >= 0)
        flock(draft->file, LOCK_SH); /* where that is not to be had, it only looks unheld */
    /* Without the sync, a power cut could leave the new name on an empty file. */
    return (draft->file >= 0 && file_write_some(draft->file, text) == text->size &&
            file_sync(draft->file)) ||
           file_fail(path, "write it", diag);
}

int draft_publish(struct draft *draft, const char *path, struct diagnostics *diag)
{
    if (rename(draft->path, path) != 0) {
        file_fail(path, "write it", diag);
        return -1;
    }
    int file = draft->file;
    draft->file = -1;
    return file;
}

void draft_close(struct draft *draft)
{
    if (draft->file >= 0)
        unlink(draft->path);
    file_close(draft->file);
    free(draft->path);
}

bool file_replace(const char *path, const struct buffer *text, enum file_access access,
                  struct diagnostics *diag)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return write_through(path, text) || file_fail(path, "write it", diag);
    /* A link, as into a folder of dotfiles, stays a link. */
    char *real = exists ? realpath(path, NULL) : NULL;
    const char *target = real ? real : path;
    struct draft draft;
    bool is_written = draft_write(&draft, target, text, access, diag);
    if (is_written && exists)
        fchmod(draft.file, status.st_mode & 0777);
    int file = is_written ? draft_publish(&draft, target, diag) : -1;
    file_close(file);
    draft_close(&draft);
    free(real);
    return file >= 0;
}

bool file_is_held(const char *path)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    bool is_held = file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    file_close(file);
    return is_held;
}

bool file_is_at(int descriptor, const char *path)
{
    struct stat open_file;
    struct stat named;
    return fstat(descriptor, &open_file) == 0 && stat(path, &named) == 0 &&
           open_file.st_ino == named.st_ino && open_file.st_dev == named.st_dev;
}

void file_close(int descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
}

size_t file_write_some(int descriptor, const struct buffer *text)
{
    size_t done = 0;
    for (ssize_t size; done < text->size &&
                       (size = write(descriptor, text->bytes + done, text->size - done)) > 0;)
        done += (size_t)size;
    return done;
}

bool file_sync(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL;
}

bool file_append(int descriptor, const struct buffer *text)
{
    off_t end = lseek(descriptor, 0, SEEK_END);
    size_t done = file_write_some(descriptor, text);
    int cause = errno;
    if (done < text->size && ftruncate(descriptor, end) == 0)
        errno = cause;
    return done == text->size;
}

/* The sticky bit is left out, as players move and replace each other's files. */
static bool make_like_parent(const char *path)
{
    struct stat parent = status_around(path);
    mode_t usual = umask(0);
    bool is_made = mkdir(path, (parent.st_mode & 0777) | 0700) == 0;
    umask(usual);
    if (is_made) {
        int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
        give_to_group(folder, &parent);
        file_close(folder);
    }
    return is_made;
}

/* Another process may be making it too. */
static bool make_one_folder(const char *path, unsigned mode, struct diagnostics *diag)
{
    return file_is_folder(path) ||
           (mode == FILE_MODE_OF_PARENT ? make_like_parent(path)
                                        : mkdir(path, (mode_t)mode) == 0) ||
           (errno == EEXIST && file_is_folder(path)) || file_fail(path, "make this folder", diag);
}

bool file_make_folder(const char *path, unsigned mode, struct diagnostics *diag)
{
    if (file_is_folder(path))
        return true;
    char *part = memory_copy_text(path);
    bool is_made = true;
    for (char *slash = strchr(part + (*part == '/'), '/'); slash && is_made;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        is_made = make_one_folder(part, mode, diag);
        *slash = '/';
    }
    free(part);
    return is_made && make_one_folder(path, mode, diag);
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

void file_sweep_drafts(const char *folder)
{
    struct diagnostics unwanted = {0};
    struct paths drafts = {0};
    file_list_top(folder, (const char *[]){DRAFT_ENDING, NULL}, &drafts, &unwanted);
    for (size_t i = 0; i < drafts.count; i++) {
        const char *dot = strrchr(source_base_name(drafts.items[i]), '.');
        int32_t writer;
        if (dot &&
            number_parse_int(text_format("%.*s", (int)strlen(dot) - 2, dot + 1).text, 1, INT32_MAX,
                             &writer) == NUMBER_OK &&
            kill(writer, 0) != 0 && errno == ESRCH && !file_is_held(drafts.items[i]))
            unlink(drafts.items[i]);
    }
    paths_free(&drafts);
    diag_free(&unwanted);
}
