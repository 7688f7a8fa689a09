#include "peer/door.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>

#include "store/home.h"

#ifndef O_SEARCH /* glibc has it under another name */
#define O_SEARCH O_PATH
#endif

#define NOTICE_ENDING ".notice"
#define SOCKET_ENDING ".socket"
#define WAITING_CALLERS 64
/* A new notice is not locked at once. */
#define SWEEP_SECONDS 2
/* In milliseconds. Callers are heard one at a time, and a sound one speaks at once. */
#define CALLER_PATIENCE 500

static struct phrase file_of(struct door_name name, const char *ending)
{
    return text_format("%s%s", name.text, ending);
}

/* A socket's address has room for only about 100 bytes, so it is given from within its folder.
 * Returns the socket, or -1 with the reason in errno. */
static int open_socket(const char *folder, struct door_name name, bool listens)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s" SOCKET_ENDING, name.text);
    const struct sockaddr *place = (const struct sockaddr *)&address;
    int before = open(".", O_SEARCH | O_CLOEXEC);
    int file = socket(AF_UNIX, SOCK_STREAM, 0);
    bool is_open =
        file >= 0 && fcntl(file, F_SETFL, O_NONBLOCK) == 0 && chdir(folder) == 0 &&
        (listens ? bind(file, place, sizeof address) == 0 && listen(file, WAITING_CALLERS) == 0
                 : connect(file, place, sizeof address) == 0);
    int cause = errno;
    /* A folder that cannot be gone back to was of no use anyway. */
    if (before >= 0 && fchdir(before) != 0)
        cause = errno;
    file_close(before);
    file_close(is_open ? -1 : file);
    errno = cause;
    return is_open ? file : -1;
}

static struct door_name make_name(void)
{
    struct door_name name;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    snprintf(name.text, sizeof name.text, "%lx%08lx-%lx", (unsigned long)now.tv_sec & 0xffffffffUL,
             (unsigned long)now.tv_nsec & 0xffffffffUL, (unsigned long)getpid());
    return name;
}

/* Whoever may read the notice may call. */
static bool open_to_readers(const struct door *door)
{
    struct stat notice;
    char *path = file_join(door->folder, file_of(door->name, SOCKET_ENDING).text);
    bool is_open = fstat(door->notice, &notice) == 0 && chmod(path, notice.st_mode & 0666) == 0 &&
                   (chown(path, (uid_t)-1, notice.st_gid) == 0 || errno == EPERM);
    free(path);
    return is_open;
}

bool door_open(struct door *door, const char *outer, const char *inner, const char *notice,
               struct diagnostics *diag)
{
    if (!home_make_folder(outer, text_format("%s/", inner).text, diag))
        return false;
    *door = (struct door){file_join(outer, inner), make_name(), .socket = -1};
    char *path = file_join(door->folder, file_of(door->name, NOTICE_ENDING).text);
    door->notice = file_create(path, O_WRONLY, FILE_AS_FOLDER);
    free(path);
    if (door->notice >= 0 && flock(door->notice, LOCK_SH) == 0)
        door->socket = open_socket(door->folder, door->name, true);
    if (door->socket >= 0 && open_to_readers(door) && door_post(door, notice))
        return true;
    file_fail(door->folder, "open a socket here", diag);
    door_shut(door);
    return false;
}

static void remove_door(const char *folder, struct door_name name)
{
    home_remove(folder, file_of(name, SOCKET_ENDING).text);
    home_remove(folder, file_of(name, NOTICE_ENDING).text);
}

void door_shut(struct door *door)
{
    if (!door->folder)
        return;
    remove_door(door->folder, door->name);
    peer_close(&door->caller);
    file_close(door->socket);
    file_close(door->notice);
    free(door->folder);
    *door = (struct door){0};
}

/* Always of one size, so that it can be changed in place with one write. */
bool door_post(const struct door *door, const char *notice)
{
    char line[DOOR_NOTICE_SIZE + 1];
    snprintf(line, sizeof line, "%-*.*s\n", DOOR_NOTICE_SIZE - 1, DOOR_NOTICE_SIZE - 1, notice);
    return door->folder && pwrite(door->notice, line, DOOR_NOTICE_SIZE, 0) == DOOR_NOTICE_SIZE;
}

void door_prepare(struct door *door, struct waits *waits)
{
    if (door->caller.state != PEER_NONE) {
        peer_prepare(&door->caller, waits);
        waits_add_deadline(waits, door->called_at + CALLER_PATIENCE);
    } else if (door->folder) {
        waits_add_reader(waits, door->socket);
    }
}

bool door_answer(struct door *door, const struct waits *ready, struct peer *caller,
                 struct message *greeting)
{
    if (door->caller.state == PEER_NONE) {
        if (door->folder && waits_can_read(ready, door->socket)) {
            door->caller = peer_open(accept(door->socket, NULL, NULL), ready->now);
            door->called_at = ready->now;
        }
        return false;
    }
    peer_listen(&door->caller, ready);
    if (peer_take(&door->caller, greeting, NULL)) {
        *caller = door->caller;
        door->caller = (struct peer){0};
        return true;
    }
    if (door->caller.state != PEER_OPEN || ready->now - door->called_at >= CALLER_PATIENCE)
        peer_close(&door->caller);
    return false;
}

/* Returns whether the door is open, and has a whole notice. */
static bool read_notice(const char *folder, struct door_name name, char notice[DOOR_NOTICE_SIZE])
{
    char *path = file_join(folder, file_of(name, NOTICE_ENDING).text);
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    bool is_held = file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0;
    bool is_whole = is_held && read(file, notice, DOOR_NOTICE_SIZE) == DOOR_NOTICE_SIZE;
    if (file >= 0 && !is_held && fstat(file, &status) == 0 &&
        time(NULL) - status.st_mtime >= SWEEP_SECONDS)
        remove_door(folder, name);
    notice[DOOR_NOTICE_SIZE - 1] = '\0';
    file_close(file);
    free(path);
    return is_whole;
}

void door_visit(const char *outer, const char *inner, door_visitor *visit, void *context)
{
    if (!outer)
        return;
    char *folder = file_join(outer, inner);
    struct paths files = {0};
    home_list(outer, inner, NOTICE_ENDING, &files);
    for (size_t i = 0; i < files.count; i++) {
        const char *file = source_base_name(files.items[i]);
        char notice[DOOR_NOTICE_SIZE];
        struct door_name name;
        snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(file, "."), file);
        if (read_notice(folder, name, notice))
            visit(context, name, notice);
    }
    paths_free(&files);
    free(folder);
}

size_t door_count(const char *outer, const char *inner)
{
    char *path = file_join(outer, inner);
    DIR *folder = opendir(path);
    size_t count = 0;
    for (const struct dirent *item; folder && (item = readdir(folder));)
        count += strstr(item->d_name, NOTICE_ENDING) != NULL;
    if (folder)
        closedir(folder);
    free(path);
    return count;
}

struct peer door_knock(const char *outer, const char *inner, struct door_name name, uint64_t now)
{
    char *folder = file_join(outer, inner);
    struct peer peer = peer_open(open_socket(folder, name, false), now);
    free(folder);
    return peer;
}
