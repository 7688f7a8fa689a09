#include "term/pacer.h"

#include <string.h>

#include "base/util.h"

#define FIRST_WINDOW 2
/* A twentieth of a second of the slowest link that is worth playing on. Prompt answers earn more.
 */
#define LEAST_BYTES 400
#define PROMPT_MARGIN 50
#define STRAINED_MARGIN 150
#define STRAINED_TIME 4000
#define STALL_TIME 1000
/* After this long, an answer is taken as lost. */
#define LOST_TIME 3000
#define UNANSWERED_GAP 30
/* After so many prompt answers in a row, questions may be this far apart. */
#define TRUSTED_ANSWERS 8
#define TRUSTED_GAP 400
/* A frame of this size that is answered with so little delay shows a link of 40 KB/s, of which
 * WIDE_BYTES are a tenth of a second. */
#define WIDE_PROOF_BYTES 400
#define WIDE_MARGIN 10
#define WIDE_BYTES 4000

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t waiting_since(const struct pacer *pacer)
{
    return later(pacer->questions[0].since, pacer->last_answer);
}

/* Counting frames is not enough: one that scrolls is twenty times the size of one that does not. */
static bool is_full_of_bytes(const struct pacer *pacer)
{
    int bytes = 0;
    for (int i = 0; i < pacer->in_flight; i++)
        bytes += pacer->questions[i].bytes;
    return bytes >= LEAST_BYTES + pacer->extra_bytes;
}

static bool is_full(const struct pacer *pacer)
{
    return pacer->is_answered &&
           (pacer->in_flight >= pacer->half_window / 2 || is_full_of_bytes(pacer));
}

int64_t pacer_next_frame(const struct pacer *pacer)
{
    if (!pacer->has_asked)
        return 0;
    if (is_full(pacer))
        return waiting_since(pacer) + LOST_TIME;
    return pacer->last_frame + (pacer->is_answered ? 0 : UNANSWERED_GAP);
}

static bool is_trusted(const struct pacer *pacer, int64_t now)
{
    bool is_overdue = pacer->in_flight > 0 &&
                      now - pacer->questions[0].sent_at > pacer->best_round_trip + PROMPT_MARGIN;
    return pacer->prompt_answers == TRUSTED_ANSWERS && !is_overdue;
}

static bool should_ask(const struct pacer *pacer, int64_t now, int bytes)
{
    if (!pacer->is_answered)
        return !pacer->has_asked;
    return !is_trusted(pacer, now) || now - pacer->last_question >= TRUSTED_GAP ||
           pacer->unasked_bytes + bytes >= (pacer->is_wide ? WIDE_BYTES : LEAST_BYTES);
}

void pacer_note_question(struct pacer *pacer, int64_t now, int bytes)
{
    if (is_full(pacer) || (pacer->in_flight && now - waiting_since(pacer) >= LOST_TIME)) {
        pacer->given_up += pacer->in_flight;
        pacer->in_flight = pacer->prompt_answers = 0;
    }
    /* A screen that stood still after its last frame was not waiting for the link. */
    int64_t since = pacer->unasked_bytes ? later(pacer->first_unasked, now - TRUSTED_GAP) : now;
    pacer->questions[pacer->in_flight++] = (struct pacer_question){now, since, bytes};
    pacer->unasked_bytes = 0;
    pacer->has_asked = true;
    pacer->last_question = now;
}

bool pacer_note_frame(struct pacer *pacer, int64_t now, int bytes)
{
    bool asks = should_ask(pacer, now, bytes);
    if (asks) {
        pacer_note_question(pacer, now, bytes);
    } else if (pacer->is_answered) {
        pacer->first_unasked = pacer->unasked_bytes ? pacer->first_unasked : now;
        pacer->unasked_bytes += bytes;
    }
    pacer->last_frame = now;
    return asks;
}

/* Width is judged only once there have been answers enough to know the best round trip. */
static void note_promptness(struct pacer *pacer, int64_t delay, int bytes)
{
    bool is_prompt = delay <= PROMPT_MARGIN;
    bool is_proof = bytes >= WIDE_PROOF_BYTES && delay <= WIDE_MARGIN &&
                    pacer->prompt_answers == TRUSTED_ANSWERS;
    pacer->prompt_answers = is_prompt ? int_min(pacer->prompt_answers + 1, TRUSTED_ANSWERS) : 0;
    pacer->is_wide = is_prompt && (pacer->is_wide || is_proof);
}

void pacer_note_answer(struct pacer *pacer, int64_t now)
{
    pacer->last_answer = now;
    /* It may be a late one to an older frame, and then says nothing of the round trip. */
    bool is_doubtful = pacer->given_up > 0;
    pacer->given_up -= is_doubtful;
    if (pacer->in_flight == 0)
        return;
    int64_t round_trip = now - pacer->questions[0].sent_at;
    int bytes = pacer->questions[0].bytes;
    int room_earned = is_full_of_bytes(pacer) ? bytes : 0;
    size_t left = (size_t)--pacer->in_flight;
    memmove(pacer->questions, pacer->questions + 1, left * sizeof pacer->questions[0]);
    if (is_doubtful)
        return;
    /* The first answer has nothing to be compared with. */
    if (pacer->is_answered)
        pacer->extra_bytes = round_trip - pacer->best_round_trip <= PROMPT_MARGIN
                                 ? pacer->extra_bytes + room_earned
                                 : pacer->extra_bytes / 2;
    if (pacer->is_answered)
        note_promptness(pacer, round_trip - pacer->best_round_trip, bytes);
    else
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
