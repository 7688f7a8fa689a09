/* Keeps frames to the player's own cap on their rate, and says when to wake for them. Only the
 * answer to a fresh key goes past the cap. Times are in nanoseconds. */
#ifndef RICOTTY_TERM_CADENCE_H
#define RICOTTY_TERM_CADENCE_H

#include <stdint.h>

#include "rules/game.h"
#include "ui/key.h"

#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)
#define TICK (SECOND / TICKS_PER_SECOND)

/* A zeroed struct is ready, and has no cap. */
struct cadence {
    int64_t gap;        /* the least between frames */
    int64_t last_frame; /* as the cap counts it */
    struct key key;     /* the latest, but for motion */
    int64_t key_time;
    bool is_key_fresh; /* it was no repeat */
    bool owes_answer;  /* no frame has yet shown what a fresh key did */
};

void cadence_set_rate(struct cadence *cadence, int frames_a_second);

void cadence_note_key(struct cadence *cadence, struct key key, int64_t now);
/* Another process has sent news, which may be what it made of the latest key. */
void cadence_note_news(struct cadence *cadence, int64_t now);
/* Also for one that changed nothing. `is_key_pending` if no tick has followed the latest key. */
void cadence_note_frame(struct cadence *cadence, int64_t now, bool is_key_pending);

/* The earliest time for the next frame. */
int64_t cadence_next_frame(const struct cadence *cadence);

/* The time of the tick to wake for, so as to draw a frame that may go at `frame_time`. The ticks
 * before it, from `next_tick` on, are played with it. */
int64_t cadence_next_wake(const struct cadence *cadence, int64_t now, int64_t next_tick,
                          int64_t frame_time);

#endif
