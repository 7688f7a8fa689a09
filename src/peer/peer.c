#include "peer/peer.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define READ_SIZE 16384
#define MESSAGE_COST 64
#define TICK_COST 64
#define LEVEL_COST 4096

struct peer peer_open(int socket, uint64_t now)
{
    struct peer peer = {socket < 0 ? PEER_GONE : PEER_OPEN, socket, .last_heard = now,
                        .refilled = now};
    peer_allow(&peer, ALLOWANCE_PLAYER);
    if (socket >= 0)
        fcntl(socket, F_SETFL, O_NONBLOCK);
    return peer;
}

/* A peer that has hung up may still have said why, so only reading finds it gone. */
static void flush(struct peer *peer)
{
    if (peer->state != PEER_OPEN || !peer->out.size)
        return;
    ssize_t sent = send(peer->socket, peer->out.bytes, peer->out.size, MSG_NOSIGNAL);
    bool is_deaf = sent < 0 && errno != EAGAIN && errno != EINTR;
    buffer_drop_front(&peer->out, is_deaf ? peer->out.size : sent > 0 ? (size_t)sent : 0);
}

void peer_close(struct peer *peer)
{
    flush(peer);
    if (peer->state != PEER_NONE && peer->socket >= 0)
        close(peer->socket);
    buffer_free(&peer->in);
    buffer_free(&peer->out);
    *peer = (struct peer){0};
}

void peer_close_with(struct peer *peer, enum farewell farewell)
{
    peer_send(peer, (struct message){MESSAGE_BYE, .farewell = farewell});
    peer_close(peer);
}

void peer_allow(struct peer *peer, struct allowance allowance)
{
    peer->allowance = allowance;
    peer->left = allowance.most;
}

void peer_send(struct peer *peer, struct message message)
{
    if (peer->state == PEER_OPEN)
        wire_write(&peer->out, &message);
}

static size_t unread(const struct peer *peer)
{
    return peer->in.size - peer->taken;
}

static char *find_line_end(const struct peer *peer)
{
    return unread(peer) ? memchr(peer->in.bytes + peer->taken, '\n', unread(peer)) : NULL;
}

static bool has_message(const struct peer *peer)
{
    return peer->block ? unread(peer) >= peer->block
                       : find_line_end(peer) || unread(peer) > WIRE_LONGEST_LINE;
}

void peer_prepare(struct peer *peer, struct waits *waits)
{
    if (peer->state > PEER_OPEN)
        waits_add_deadline(waits, waits->now); /* so that it is noticed */
    if (peer->state != PEER_OPEN)
        return;
    flush(peer);
    if (peer->out.size)
        waits_add_writer(waits, peer->socket);
    if (has_message(peer) || peer->has_hung_up)
        waits_add_deadline(waits, waits->now);
    else
        waits_add_reader(waits, peer->socket);
}

static void charge(struct peer *peer, int64_t cost)
{
    peer->left -= cost;
    if (peer->left < 0)
        peer->state = PEER_FAULTY;
}

void peer_listen(struct peer *peer, const struct waits *ready)
{
    if (peer->state != PEER_OPEN)
        return;
    int64_t refill = (int64_t)(ready->now - peer->refilled) * peer->allowance.per_millisecond;
    peer->left =
        peer->left + refill < peer->allowance.most ? peer->left + refill : peer->allowance.most;
    peer->refilled = ready->now;
    if (has_message(peer))
        peer->last_heard = ready->now; /* it is this process that is behind */
    if (!waits_can_read(ready, peer->socket))
        return;
    char bytes[READ_SIZE];
    ssize_t size = read(peer->socket, bytes, sizeof bytes);
    peer->has_hung_up = size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR);
    if (size <= 0)
        return;
    buffer_drop_front(&peer->in, peer->taken);
    peer->taken = 0;
    buffer_add(&peer->in, bytes, (size_t)size);
    peer->last_heard = ready->now;
    charge(peer, size);
}

static int64_t cost_of(const struct message *message)
{
    switch (message->kind) {
    case MESSAGE_STEP:
        return MESSAGE_COST + (int64_t)message->count * TICK_COST;
    case MESSAGE_GAME:
    case MESSAGE_NEXT:
    case MESSAGE_REPLAY:
        return LEVEL_COST;
    default:
        return MESSAGE_COST;
    }
}

static void take_line(struct peer *peer, struct message *message)
{
    char *line = peer->in.bytes + peer->taken;
    char *end = find_line_end(peer);
    size_t size = end ? (size_t)(end - line) : SIZE_MAX;
    if (size > WIRE_LONGEST_LINE || memchr(line, '\0', size)) {
        peer->state = PEER_FAULTY;
        return;
    }
    line[size] = '\0';
    peer->taken += size + 1;
    if (wire_read(line, message))
        charge(peer, cost_of(message));
    else
        peer->state = PEER_FAULTY;
}

bool peer_take(struct peer *peer, struct message *message, struct source *replay)
{
    while (peer->state == PEER_OPEN && has_message(peer)) {
        if (peer->block) {
            *message = (struct message){MESSAGE_REPLAY, .count = (int32_t)peer->block};
            *replay = (struct source){"replay", peer->in.bytes + peer->taken, peer->block};
            peer->taken += peer->block;
            peer->block = 0;
            return true;
        }
        take_line(peer, message);
        if (peer->state == PEER_OPEN && message->kind != MESSAGE_REPLAY)
            return true;
        if (peer->state == PEER_OPEN && replay)
            peer->block = (size_t)message->count;
        else
            peer->state = PEER_FAULTY;
    }
    if (peer->state == PEER_OPEN && peer->has_hung_up)
        peer->state = PEER_GONE;
    return false;
}

bool peer_is_silent(const struct peer *peer, uint64_t now)
{
    return peer->state == PEER_OPEN && now - peer->last_heard >= PEER_SILENCE;
}
