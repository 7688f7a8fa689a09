#include "kiosk/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "kiosk/office.h"
#include "kiosk/visits.h"
#include "peer/offers.h"
#include "store/lock.h"
#include "store/replays.h"
#include "store/score_book.h"
#include "store/score_file.h"

/* A run passes from its player's folder through `pending` to the table, and each part is copied
 * before the next, so it is caught in at least one. Keys come last, so every player has theirs. */
enum part { PART_PLAYERS, PART_PENDING_ROWS, PART_SCORES, PART_REST, PART_NONE };

struct copying {
    char *from, *to; /* each ends in a slash */
    enum part part;
    size_t count;
    struct diagnostics *diag;
};

static bool is_in(const char *name, const char *top)
{
    return strncmp(name, top, strlen(top)) == 0 && strchr("/", name[strlen(top)]);
}

/* `name` is the path within the kiosk. A pending replay is written before its row. */
static enum part part_of(const char *name)
{
    if (is_in(name, VISITS_FOLDER) || is_in(name, OFFERS_FOLDER) || is_in(name, "lock") ||
        is_in(name, "lost+found") || text_ends_with_nocase(name, "~"))
        return PART_NONE;
    if (is_in(name, HOME_PLAYERS))
        return PART_PLAYERS;
    if (is_in(name, SCORE_BOOK_PENDING))
        return text_ends_with_nocase(name, ".replay") ? PART_SCORES : PART_PENDING_ROWS;
    return is_in(name, SCORE_FILE_NAME) || is_in(name, REPLAYS_FOLDER) ? PART_SCORES : PART_REST;
}

static bool make_alike(const char *path, const struct stat *like)
{
    return (geteuid() != 0 || chown(path, like->st_uid, like->st_gid) == 0) &&
           chmod(path, like->st_mode & 02777) == 0;
}

static bool pour(int from, int to)
{
    char block[1 << 16];
    ssize_t size;
    while ((size = read(from, block, sizeof block)) > 0) {
        struct buffer bytes = buffer_over(block, (size_t)size);
        if (file_write_some(to, &bytes) < bytes.size)
            return false;
    }
    return size == 0;
}

/* Files are replaced whole or added to, so whatever is open is sound. One that has gone since it
 * was listed has moved on. */
static void copy_file(struct copying *copying, const char *path, const char *copy)
{
    struct stat status;
    int from = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (from < 0 || fstat(from, &status) != 0) {
        if (errno != ENOENT)
            file_fail(path, "read it", copying->diag);
        file_close(from);
        return;
    }
    int to = open(copy, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    const struct timespec times[] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = status.st_mtime}};
    if (to >= 0 && pour(from, to) && futimens(to, times) == 0 && make_alike(copy, &status))
        copying->count++;
    else
        file_fail(copy, "write it", copying->diag);
    file_close(to);
    file_close(from);
}

static void copy_folder(struct copying *copying, const char *path, const char *copy,
                        const struct stat *status)
{
    struct stat own;
    char *real = lstat(path, &own) == 0 && S_ISLNK(own.st_mode) ? realpath(path, NULL) : NULL;
    if (real)
        diag_warn(copying->diag, (struct location){.file = path},
                  "this is a link to a folder, so the copy has only the link");
    if (real ? symlink(real, copy) != 0 : mkdir(copy, 0700) != 0 || !make_alike(copy, status))
        file_fail(copy, "make this folder", copying->diag);
    free(real);
}

static bool copy_one(void *context, const char *path, const struct stat *status)
{
    struct copying *copying = context;
    const char *name = path + strlen(copying->from);
    bool is_wanted = part_of(name) == copying->part ||
                     (copying->part == PART_SCORES && text_equals(name, SCORE_BOOK_PENDING));
    char *copy = file_join(copying->to, name);
    bool is_due = is_wanted && !copying->diag->errors && !file_exists(copy);
    if (is_due && S_ISDIR(status->st_mode))
        copy_folder(copying, path, copy, status);
    else if (is_due && S_ISREG(status->st_mode))
        copy_file(copying, path, copy);
    free(copy);
    return is_wanted;
}

/* Root takes them as the folder's owner, so that it leaves no file there of its own. */
static bool take_locks(const char *folder, const struct stat *outer, int *office, int *scores,
                       struct diagnostics *diag)
{
    bool is_root = geteuid() == 0;
    bool is_locked =
        (!is_root || seteuid(outer->st_uid) == 0 || file_fail(folder, "lock it", diag)) &&
        office_lock(folder, office, diag) &&
        (*scores = lock_take(folder, LOCK_LONG_WAIT, diag)) >= 0;
    if (!is_locked && !diag->errors)
        diag_error(diag, (struct location){.file = folder}, "another process keeps this locked");
    return (!is_root || seteuid(0) == 0) && is_locked;
}

static bool is_outside(const char *folder, const char *copy)
{
    char *around = file_folder_of(copy);
    char *inner = realpath(*around ? around : ".", NULL);
    char *outer = realpath(folder, NULL);
    bool is_apart = !inner || !outer || !is_in(inner, outer);
    free(outer);
    free(inner);
    free(around);
    return is_apart;
}

static void copy_all(struct copying *copying, const struct stat *outer)
{
    int office = -1;
    int scores = -1;
    /* A run's file changes its name as it ends, and so may slip through one look at the players. */
    static const enum part parts[] = {PART_PLAYERS, PART_PLAYERS, PART_PENDING_ROWS, PART_SCORES,
                                      PART_REST};
    bool is_locked = take_locks(copying->from, outer, &office, &scores, copying->diag);
    for (size_t i = 0; is_locked && i < COUNT_OF(parts); i++) {
        copying->part = parts[i];
        file_walk(copying->from, copy_one, copying, copying->diag);
    }
    lock_release(scores);
    lock_release(office);
}

bool backup_make(const char *folder, const char *copy, size_t *count, struct diagnostics *diag)
{
    char *name = memory_copy_text(copy);
    for (size_t size = strlen(name); size > 1 && name[size - 1] == '/';)
        name[--size] = '\0';
    struct buffer draft = {0};
    buffer_format(&draft, "%s.partial-XXXXXX", name);
    struct copying copying = {.from = file_join(folder, ""), .diag = diag};
    struct stat outer;
    if (file_exists(name) || !is_outside(folder, name))
        diag_error(diag, (struct location){.file = name},
                   "a backup needs a new folder, outside the arcade's");
    else if (stat(folder, &outer) != 0 || !mkdtemp(draft.bytes))
        file_fail(name, "make this folder", diag);
    else
        copying.to = file_join(draft.bytes, "");
    if (copying.to) {
        copy_all(&copying, &outer);
        sync();
        if (!diag->errors && (!make_alike(draft.bytes, &outer) || rename(draft.bytes, name) != 0))
            file_fail(name, "make this folder", diag);
        if (diag->errors && rmdir(draft.bytes) != 0)
            diag_note(diag, (struct location){.file = draft.bytes}, "this is no backup; remove it");
    }
    *count = copying.count;
    free(copying.to);
    free(copying.from);
    buffer_free(&draft);
    free(name);
    return !diag->errors;
}
