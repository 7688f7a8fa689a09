/* Another process, at the far end of a Unix socket. Nothing here ever waits, and the peer is not
 * trusted: all that it says is charged to an allowance, so it cannot keep this process busy or fill
 * its memory. */
#ifndef RICOTTY_PEER_PEER_H
#define RICOTTY_PEER_PEER_H

#include "peer/waits.h"
#include "run/wire.h"

/* In milliseconds. */
#define PEER_SILENCE 3000

enum peer_state {
    PEER_NONE,
    PEER_OPEN,
    PEER_GONE,   /* it has hung up, and all that it said has been taken */
    PEER_FAULTY, /* it has said what is no message, or too much */
};

/* A byte costs 1, and a message or a tick some dozens. */
struct allowance {
    int64_t most, per_millisecond;
};

/* Each is well above what such a peer needs. */
#define ALLOWANCE_PLAYER ((struct allowance){256 << 10, 32})
#define ALLOWANCE_HISTORY ((struct allowance){64 << 20, 32}) /* for the game so far */
#define ALLOWANCE_WATCHED ((struct allowance){64 << 20, 1024})

/* A zeroed struct is nobody. */
struct peer {
    enum peer_state state;
    int socket;
    struct buffer out; /* add to it; peer_prepare() sends it */
    struct buffer in;
    size_t taken;     /* of `in` */
    size_t block;     /* the size of a replay that has yet to be taken */
    bool has_hung_up; /* though some of `in` may be left */
    uint64_t last_heard;
    struct allowance allowance;
    int64_t left; /* of the allowance */
    uint64_t refilled;
};

/* Takes over the socket; with -1 the peer is gone from the start. */
struct peer peer_open(int socket, uint64_t now);
/* Sends what the socket takes at once, and leaves nobody. */
void peer_close(struct peer *peer);
void peer_close_with(struct peer *peer, enum farewell farewell);

/* Starts it off full. */
void peer_allow(struct peer *peer, struct allowance allowance);
void peer_send(struct peer *peer, struct message message);

/* Before each wait, and after it. */
void peer_prepare(struct peer *peer, struct waits *waits);
void peer_listen(struct peer *peer, const struct waits *ready);

/* Takes the next message, if one has come whole. After MESSAGE_REPLAY, `*replay` borrows its text
 * until the next call; with NULL, such a message is a fault. */
bool peer_take(struct peer *peer, struct message *message, struct source *replay);

bool peer_is_silent(const struct peer *peer, uint64_t now);

#endif
