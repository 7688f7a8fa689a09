/* Tells a run, as it is played, to another process. A feed is only a place in the recording, so
 * a hearer who falls behind costs no memory. follower.h is the other end. */
#ifndef RICOTTY_RUN_FEED_H
#define RICOTTY_RUN_FEED_H

#include "run/run.h"
#include "run/wire.h"

/* A zeroed struct has told nothing. */
struct feed {
    bool has_begun;
    size_t segment; /* counting those that the recording has dropped */
    size_t entries; /* that it has told of that segment */
    uint32_t ticks; /* likewise */
    /* The run's, when it last sent a replay. */
    uint64_t game_id;
    uint32_t jumps;
};

/* For the other player, who has the course: adds all news, from the start of the game in play. */
void feed_player(struct feed *feed, const struct run *run, struct buffer *out);

/* For a watcher, who has nothing: a replay of the attempt in play, and from then on its news.
 * Returns false if the attempt is too long for a replay. */
bool feed_watcher(struct feed *feed, struct run *run, struct buffer *out);
/* Whether that would have to send a replay, which costs a thousand times what a tick does. */
bool feed_needs_replay(const struct feed *feed, const struct run *run);

/* The seat's choice in a match with that tuning. */
struct word feed_find_choice(const struct game *game, const void *tuning, int seat);

#endif
