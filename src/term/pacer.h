/* Paces frames to the link. Each frame ends with a question that the terminal answers once it has
 * shown it, and only so many frames and bytes may be unanswered: more while answers come back
 * promptly, fewer when they queue. A terminal that never answers gets a modest fixed rate. Times
 * are in milliseconds. */
#ifndef RICOTTY_TERM_PACER_H
#define RICOTTY_TERM_PACER_H

#include <stdbool.h>
#include <stdint.h>

#define PACER_MOST_IN_FLIGHT 16

/* A zeroed struct is ready. */
struct pacer {
    bool has_asked, is_answered;
    int64_t sent_at[PACER_MOST_IN_FLIGHT]; /* of the unanswered frames, the oldest first */
    int sizes[PACER_MOST_IN_FLIGHT];       /* likewise, in bytes */
    int in_flight;
    int given_up;    /* answers that were taken as lost, and may yet come */
    int extra_bytes; /* that may be in flight, beyond the least */
    int half_window; /* twice the frames that may be in flight */
    int64_t best_round_trip, last_frame, last_answer, strained_until;
};

/* The earliest time for the next frame. `least_gap` is the player's own cap on the rate. */
int64_t pacer_next_frame(const struct pacer *pacer, int64_t least_gap);

/* Whether the next frame should carry the question. */
bool pacer_should_ask(const struct pacer *pacer);
void pacer_note_frame(struct pacer *pacer, int64_t now, int bytes);
void pacer_note_answer(struct pacer *pacer, int64_t now);

/* Whether the player has seen nothing new for a second. */
bool pacer_is_stalled(const struct pacer *pacer, int64_t now);

/* Whether frames have lately queued, so that effects should be left out. */
bool pacer_is_strained(const struct pacer *pacer, int64_t now);

#endif
