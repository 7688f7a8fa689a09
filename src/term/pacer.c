#include "term/pacer.h"

#include <string.h>

#include "base/util.h"

#define FIRST_WINDOW 2
/* A tenth of a second of the slowest link that is worth playing on. */
#define LEAST_BYTES 800
#define PROMPT_MARGIN 50
#define STRAINED_MARGIN 150
#define STRAINED_TIME 4000
#define STALL_TIME 1000
/* After this long, an answer is taken as lost. */
#define LOST_TIME 3000
#define UNANSWERED_GAP 30

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t waiting_since(const struct pacer *pacer)
{
    return later(pacer->sent_at[0], pacer->last_answer);
}

/* Counting frames is not enough: one that scrolls is twenty times the size of one that does not. */
static bool is_full_of_bytes(const struct pacer *pacer)
{
    int bytes = 0;
    for (int i = 0; i < pacer->in_flight; i++)
        bytes += pacer->sizes[i];
    return bytes >= LEAST_BYTES + pacer->extra_bytes;
}

static bool is_full(const struct pacer *pacer)
{
    return pacer->is_answered &&
           (pacer->in_flight >= pacer->half_window / 2 || is_full_of_bytes(pacer));
}

int64_t pacer_next_frame(const struct pacer *pacer, int64_t least_gap)
{
    if (!pacer->has_asked)
        return 0;
    if (is_full(pacer))
        return waiting_since(pacer) + LOST_TIME;
    return pacer->last_frame + later(least_gap, pacer->is_answered ? 0 : UNANSWERED_GAP);
}

bool pacer_should_ask(const struct pacer *pacer)
{
    return pacer->is_answered || !pacer->has_asked;
}

void pacer_note_frame(struct pacer *pacer, int64_t now, int bytes)
{
    if (is_full(pacer) ||
        (pacer->is_answered && pacer->in_flight && now - waiting_since(pacer) >= LOST_TIME)) {
        pacer->given_up += pacer->in_flight;
        pacer->in_flight = 0;
    }
    if (pacer_should_ask(pacer)) {
        pacer->sizes[pacer->in_flight] = bytes;
        pacer->sent_at[pacer->in_flight++] = now;
    }
    pacer->has_asked = true;
    pacer->last_frame = now;
}

void pacer_note_answer(struct pacer *pacer, int64_t now)
{
    pacer->last_answer = now;
    /* It may be a late one to an older frame, and then says nothing of the round trip. */
    bool is_doubtful = pacer->given_up > 0;
    pacer->given_up -= is_doubtful;
    if (pacer->in_flight == 0)
        return;
    int64_t round_trip = now - pacer->sent_at[0];
    int room_earned = is_full_of_bytes(pacer) ? pacer->sizes[0] : 0;
    size_t left = (size_t)--pacer->in_flight;
    memmove(pacer->sent_at, pacer->sent_at + 1, left * sizeof pacer->sent_at[0]);
    memmove(pacer->sizes, pacer->sizes + 1, left * sizeof pacer->sizes[0]);
    if (is_doubtful)
        return;
    /* The first answer has nothing to be compared with. */
    if (pacer->is_answered)
        pacer->extra_bytes = round_trip - pacer->best_round_trip <= PROMPT_MARGIN
                                 ? pacer->extra_bytes + room_earned
                                 : pacer->extra_bytes / 2;
    if (!pacer->is_answered)
        pacer->half_window = 2 * FIRST_WINDOW;
    if (!pacer->is_answered || round_trip < pacer->best_round_trip)
        pacer->best_round_trip = round_trip;
    pacer->is_answered = true;

    int64_t delay = round_trip - pacer->best_round_trip;
    /* A window that grows while it is not the limit would let a burst queue up later. */
    int enough = (int)later(FIRST_WINDOW, (pacer->best_round_trip + PROMPT_MARGIN) * 60 / 1000);
    pacer->half_window = int_clamp(pacer->half_window + (delay <= PROMPT_MARGIN ? 1 : -1), 2,
                                   2 * int_min(enough, PACER_MOST_IN_FLIGHT));
    if (delay > STRAINED_MARGIN)
        pacer->strained_until = now + STRAINED_TIME;
}

bool pacer_is_stalled(const struct pacer *pacer, int64_t now)
{
    return pacer->is_answered && pacer->in_flight > 0 &&
           now - waiting_since(pacer) > STALL_TIME + pacer->best_round_trip;
}

bool pacer_is_strained(const struct pacer *pacer, int64_t now)
{
    return now < pacer->strained_until;
}
