/* One session as the rest of its kiosk knows it: what its door says, and those who watch it. */
#ifndef RICOTTY_KIOSK_PRESENCE_H
#define RICOTTY_KIOSK_PRESENCE_H

#include "kiosk/visits.h"
#include "run/feed.h"

#define PRESENCE_CROWDED_FRAME_RATE 20

struct spectator {
    struct peer peer;
    struct feed feed;
    bool has_mood;
    enum mood mood;       /* of the player, as it was last told */
    uint64_t next_replay; /* the soonest */
};

/* What the player is doing. */
struct stage {
    struct run *run; /* NULL in the menus */
    bool is_paused;
    int32_t other_watchers; /* of a match's other session; or WIRE_NO_WATCHERS */
};

/* A zeroed struct is shut, and harmless. */
struct presence {
    char *folder;
    struct door door;
    uint64_t next_try; /* at opening the door, if the disk has refused it */
    struct visit visit;
    /* Of the run that the notice is about. */
    uint64_t game_id;
    uint32_t jumps;
    struct spectator *spectators;
    size_t count, capacity;
    uint64_t next_replay; /* the soonest for any of them */
    int32_t crowd;        /* how many sessions make one; 0 for none. Whoever opens it sets this */
    uint64_t next_count;
    bool is_crowded;
    bool is_dismissed; /* by the operator */
};

/* `name` may be "". */
void presence_open(struct presence *presence, const char *folder, const char *name,
                   struct diagnostics *diag);
void presence_rename(struct presence *presence, const char *name);
void presence_close(struct presence *presence);

/* Before each wait, and after it. The second says whether the player should be shown something. */
void presence_prepare(struct presence *presence, struct stage stage, bool allows_watchers,
                      struct waits *waits);
bool presence_attend(struct presence *presence, const struct waits *ready);

#endif
