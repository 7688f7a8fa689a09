#include "term/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"

/* Holds the worst frame of a window of 80x24 twice over. */
#define PIPE_BYTES (256 * 1024)
#define USUAL_OVERESTIMATE 16

enum { READ_END, WRITE_END };

static FILE *stream;
static int gatherer[2] = {-1, -1};
static size_t capacity; /* of that pipe */
static struct buffer frame;

static void gather(void)
{
    char block[4096];
    ssize_t size;
    do {
        size = read(gatherer[READ_END], block, sizeof block);
        buffer_add(&frame, block, size > 0 ? (size_t)size : 0);
    } while (size == sizeof block);
}

/* ncurses would wait for ever on a full pipe, and POSIX has no call that tells a pipe's size. */
static void measure_pipe(void)
{
    static const char block[512];
#ifdef F_SETPIPE_SZ
    fcntl(gatherer[WRITE_END], F_SETPIPE_SZ, PIPE_BYTES);
#endif
    fcntl(gatherer[READ_END], F_SETFL, O_NONBLOCK);
    fcntl(gatherer[WRITE_END], F_SETFL, O_NONBLOCK);
    while (write(gatherer[WRITE_END], block, sizeof block) == sizeof block)
        capacity += sizeof block;
    gather();
    buffer_free(&frame);
}

FILE *output_open(void)
{
    if (pipe(gatherer) == 0)
        measure_pipe();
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
    buffer_free(&frame);
    stream = NULL;
    capacity = 0;
}

static void send_bytes(const char *bytes, size_t left)
{
    while (left > 0) {
        ssize_t sent = write(STDOUT_FILENO, bytes, left);
        if (sent < 0 && errno != EINTR)
            return;
        bytes += sent > 0 ? sent : 0;
        left -= sent > 0 ? (size_t)sent : 0;
    }
}

void output_send(const char *text)
{
    send_bytes(text, strlen(text));
}

bool output_is_ready(void)
{
    return poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, 0) != 0;
}

size_t output_frame(const char *before, void (*draw)(void), size_t most_bytes, const char *after)
{
    if (most_bytes > capacity || dup2(gatherer[WRITE_END], fileno(stream)) < 0) {
        output_send(before);
        draw();
        output_send(after);
        return most_bytes / USUAL_OVERESTIMATE;
    }
    draw();
    dup2(STDOUT_FILENO, fileno(stream));
    frame.size = 0;
    buffer_add_text(&frame, before);
    gather();
    buffer_add_text(&frame, after);
    send_bytes(frame.bytes, frame.size);
    return frame.size;
}
