/* How processes find each other, with no daemon. A door is two files in a folder that they share:
 * a socket to call at, and a notice of one line. Its process keeps the notice locked, so the door
 * of one that was killed is known for what it is, and whoever finds it removes it. */
#ifndef RICOTTY_PEER_DOOR_H
#define RICOTTY_PEER_DOOR_H

#include "peer/peer.h"

#define DOOR_NOTICE_SIZE 256 /* with its newline */

/* Tells a door from all others in its folder, for good. */
struct door_name {
    char text[40];
};

/* A zeroed struct is shut. */
struct door {
    char *folder; /* NULL while it is shut */
    struct door_name name;
    int notice, socket;
    struct peer caller; /* who has yet to speak */
    uint64_t called_at;
};

/* In the folder `inner` of `outer`, which may be NULL. Both are made if need be. */
bool door_open(struct door *door, const char *outer, const char *inner, const char *notice,
               struct diagnostics *diag);
void door_shut(struct door *door);
/* Changes the notice, and says whether it could. */
bool door_post(const struct door *door, const char *notice);

void door_prepare(struct door *door, struct waits *waits);
/* Returns true when a caller has spoken. That peer is then for the caller of this to close. */
bool door_answer(struct door *door, const struct waits *ready, struct peer *caller,
                 struct message *greeting);

/* Told of one open door. It may cut the notice up. */
typedef void door_visitor(void *context, struct door_name name, char *notice);
void door_visit(const char *outer, const char *inner, door_visitor *visit, void *context);

/* Far quicker than a visit, but it also counts those that have yet to be swept away. */
size_t door_count(const char *outer, const char *inner);

/* The peer is gone from the start if nobody is there. */
struct peer door_knock(const char *outer, const char *inner, struct door_name name, uint64_t now);

#endif
