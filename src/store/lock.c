#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "store/home.h"

#define LOCK_FILE "lock"
#define RETRY_MS 2

static int open_lock(const char *path)
{
    int lock = file_create(path, O_RDWR, FILE_AS_FOLDER);
    return lock < 0 && errno == EEXIST ? open(path, O_RDWR | O_CLOEXEC) : lock;
}

/* Another user, such as root, left it. The folder is locked meanwhile, or two that both found it so
 * could each end up with a lock file of their own. */
static int replace_lock(const char *folder, const char *path)
{
    int guard = open(folder, O_RDONLY | O_CLOEXEC);
    int lock = -1;
    if (guard >= 0 && flock(guard, LOCK_EX | LOCK_NB) == 0) {
        lock = open_lock(path);
        if (lock < 0 && errno == EACCES && unlink(path) == 0)
            lock = open_lock(path);
    }
    int cause = errno;
    file_close(guard);
    errno = cause;
    return lock;
}

/* On failure errno is EAGAIN if it is only busy. */
static int try_once(const char *folder, const char *path)
{
    int lock = open_lock(path);
    if (lock < 0 && errno == EACCES)
        lock = replace_lock(folder, path);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (lock < 0 || fcntl(lock, F_SETLK, &whole) == 0)
        return lock;
    int cause = errno == EACCES ? EAGAIN : errno;
    close(lock);
    errno = cause;
    return -1;
}

int lock_take(const char *folder, int patience, struct diagnostics *diag)
{
    if (!home_make_folder(folder, LOCK_FILE, diag))
        return -1;
    char *path = file_join(folder, LOCK_FILE);
    int lock = try_once(folder, path);
    for (; lock < 0 && errno == EAGAIN && patience > 0; patience -= RETRY_MS) {
        poll(NULL, 0, RETRY_MS);
        lock = try_once(folder, path);
    }
    if (lock < 0 && errno != EAGAIN)
        file_fail(path, "lock it", diag);
    free(path);
    return lock;
}

bool lock_take_folder(const char *path, int patience, int *lock)
{
    *lock = open(path, O_RDONLY | O_CLOEXEC);
    for (; *lock >= 0 && flock(*lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         patience -= RETRY_MS) {
        if (patience <= 0) {
            close(*lock);
            *lock = -1;
            return false;
        }
        poll(NULL, 0, RETRY_MS);
    }
    return true;
}

bool lock_take_inner_folder(const char *outer, const char *inner, int *lock,
                            struct diagnostics *diag)
{
    char *path = file_join(outer, inner);
    struct diagnostics unwanted = {0};
    /* If it cannot be made, nothing else can be written either, and that will be reported. */
    file_make_folder(path, FILE_MODE_OF_PARENT, &unwanted);
    bool is_locked = lock_take_folder(path, LOCK_LONG_WAIT, lock);
    if (!is_locked)
        diag_error(diag, (struct location){.file = path}, "another process keeps this locked");
    diag_free(&unwanted);
    free(path);
    return is_locked;
}

void lock_release(int lock)
{
    file_close(lock);
}
