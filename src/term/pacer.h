/* Paces frames to the link. A frame ends with a question that the terminal answers once it has
 * shown it, and only so many questions and bytes may be unanswered: more while answers come back
 * promptly, fewer when they queue. Each answer wakes the program, so a link that stays prompt is
 * asked only now and then. A terminal that never answers gets a modest fixed rate. Times are in
 * milliseconds. */
#ifndef RICOTTY_TERM_PACER_H
#define RICOTTY_TERM_PACER_H

#include <stdbool.h>
#include <stdint.h>

#define PACER_MOST_IN_FLIGHT 16

struct pacer_question {
    int64_t sent_at;
    int64_t since; /* when the first of the frames that it asks about was sent */
    int bytes;     /* of its own frame */
};

/* A zeroed struct is ready. */
struct pacer {
    bool has_asked, is_answered;
    bool is_wide; /* even a large frame was answered at once, and none late since */
    struct pacer_question questions[PACER_MOST_IN_FLIGHT]; /* unanswered, the oldest first */
    int in_flight;
    int given_up;       /* answers that were taken as lost, and may yet come */
    int extra_bytes;    /* that may be in flight, beyond the least */
    int half_window;    /* twice the questions that may be in flight */
    int prompt_answers; /* in a row, as far as is needed for trust */
    int unasked_bytes;  /* of the frames since the last question */
    int64_t first_unasked;
    int64_t best_round_trip, last_frame, last_question, last_answer, strained_until;
};

/* The earliest time at which the link has room for the next frame. */
int64_t pacer_next_frame(const struct pacer *pacer);

/* Returns whether this frame must carry the question. */
bool pacer_note_frame(struct pacer *pacer, int64_t now, int bytes);
/* For a question that is sent with no frame. */
void pacer_note_question(struct pacer *pacer, int64_t now, int bytes);
void pacer_note_answer(struct pacer *pacer, int64_t now);

/* Whether the player has seen nothing new for a second. */
bool pacer_is_stalled(const struct pacer *pacer, int64_t now);

/* Whether frames have lately queued, so that effects should be left out. */
bool pacer_is_strained(const struct pacer *pacer, int64_t now);

#endif
