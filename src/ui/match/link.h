/* The line between the two processes of a match. */
#ifndef RICOTTY_UI_MATCH_LINK_H
#define RICOTTY_UI_MATCH_LINK_H

#include "peer/door.h"
#include "run/feed.h"
#include "run/follower.h"

#define LINK_MOST_QUEUED 3

/* Why the other seat is empty. */
enum absence {
    ABSENCE_NONE,
    ABSENCE_NOT_YET,
    ABSENCE_SILENT, /* still connected, and may yet wake */
    ABSENCE_DROPPED,
    ABSENCE_LEFT,
    ABSENCE_FAULT, /* what came over the line could not be true; the door stays shut */
};

/* A zeroed struct is that of a host with no use for one. */
struct link {
    struct peer peer;
    struct door door;      /* open while there is an absence */
    struct sitter awaited; /* who may come in by it; anybody, if it has no name */
    struct phrase notice;  /* as last posted on it */
    enum absence absence;
    bool is_guest;
    bool is_live; /* the guest has been brought up to the present */

    struct pulse heard, said;
    uint64_t next_pulse; /* by the app's clock */

    /* The host's. */
    struct feed feed;
    struct input queue[LINK_MOST_QUEUED];
    int queued;

    /* The guest's. */
    struct follower follower;
    bool has_game;

    struct input input; /* the guest's, as last played by the host or sent by the guest */
};

/* Takes over the peer, in place of any other. */
void link_connect(struct link *link, struct peer peer, bool is_guest);
void link_close(struct link *link);

/* Sends it if it is new or due. */
void link_pulse(struct link *link, const struct pulse *pulse, struct waits *waits);

/* The guest sends an input when it changes, and the host plays one a tick, so that no tap is lost
 * between the two clocks. */
void link_send_input(struct link *link, int seat, struct input input);
void link_queue_input(struct link *link, struct input input);
struct input link_next_input(struct link *link);

#endif
