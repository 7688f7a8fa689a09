#include "term/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "term/thrift.h"

enum { READ_END, WRITE_END };

static FILE *stream;
static int gatherer[2] = {-1, -1};
static size_t capacity; /* of that pipe */
static bool is_gathering;
static int outlet = -1; /* the terminal, opened again so as not to block; -1 if it cannot be */
static struct buffer drawn, queue;
static struct thrift thrift;

static void empty_pipe(struct buffer *bytes)
{
    char block[4096];
    ssize_t size;
    do {
        size = read(gatherer[READ_END], block, sizeof block);
        buffer_add(bytes, block, size > 0 ? (size_t)size : 0);
    } while (size == sizeof block);
}

/* ncurses would wait for ever on a full pipe, and POSIX has no call that tells a pipe's size. */
static void measure_pipe(void)
{
    char block[512] = {0};
    fcntl(gatherer[READ_END], F_SETFL, O_NONBLOCK);
    fcntl(gatherer[WRITE_END], F_SETFL, O_NONBLOCK);
    while (write(gatherer[WRITE_END], block, sizeof block) == sizeof block)
        capacity += sizeof block;
    while (read(gatherer[READ_END], block, sizeof block) > 0)
        continue;
}

FILE *output_open(void)
{
    if (pipe(gatherer) != 0)
        return NULL;
    measure_pipe();
    const char *name = ttyname(STDOUT_FILENO);
    outlet = name ? open(name, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC) : -1;
    int descriptor = dup(STDOUT_FILENO);
    stream = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
    return stream;
}

void output_close(void)
{
    if (stream)
        fclose(stream);
    close(gatherer[READ_END]);
    close(gatherer[WRITE_END]);
    if (outlet >= 0)
        close(outlet);
    buffer_free(&drawn);
    buffer_free(&queue);
    outlet = -1;
    is_gathering = false;
    stream = NULL;
    capacity = 0;
}

void output_add(const char *text)
{
    buffer_add_text(&queue, text);
}

void output_gather(void (*draw)(void))
{
    if (!is_gathering)
        dup2(gatherer[WRITE_END], fileno(stream));
    is_gathering = true;
    draw();
    drawn.size = 0;
    empty_pipe(&drawn);
    thrift_add(&thrift, &drawn, &queue);
}

void output_stop_gathering(void)
{
    dup2(STDOUT_FILENO, fileno(stream));
    is_gathering = false;
}

void output_reset_rendition(void)
{
    thrift.wanted = (struct rendition){0};
    thrift_catch_up(&thrift, &queue);
}

size_t output_capacity(void)
{
    return capacity;
}

size_t output_backlog(void)
{
    return queue.size;
}

static ssize_t write_without_blocking(const char *bytes, size_t size)
{
    if (outlet >= 0)
        return write(outlet, bytes, size);
    /* As after su. The flag is shared with the shell, so it is set for this one call only. */
    int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    ssize_t sent = write(STDOUT_FILENO, bytes, size);
    int error = errno;
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    errno = error;
    return sent;
}

void output_flush(void)
{
    if (queue.size == 0)
        return;
    ssize_t sent = write_without_blocking(queue.bytes, queue.size);
    bool is_gone = sent < 0 && errno != EAGAIN && errno != EINTR;
    size_t done = is_gone ? queue.size : sent > 0 ? (size_t)sent : 0;
    buffer_drop_front(&queue, done);
}

bool output_drain(int patience)
{
    while (poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, patience) > 0) {
        size_t before = queue.size;
        output_flush();
        if (queue.size == before)
            return before == 0;
    }
    return false;
}

void output_rescue(const char *text)
{
    for (ssize_t sent; *text && (sent = write(STDOUT_FILENO, text, strlen(text))) > 0;)
        text += sent;
}
