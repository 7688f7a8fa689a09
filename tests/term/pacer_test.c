#include "term/pacer.h"

#include "support.h"

struct outcome_of_link {
    int frames;
    int64_t worst_lag;
};

/* Offers a frame of 500 bytes every 16 ms for ten seconds, and measures the last five. */
static struct outcome_of_link run_link(struct pacer *pacer, int bytes_per_second, int round_trip)
{
    int64_t answers[1000];
    int sent = 0;
    int answered = 0;
    int64_t busy_until = 0;
    struct outcome_of_link outcome = {0};
    for (int64_t now = 1000; now < 11000; now++) {
        for (; answered < sent && answers[answered] <= now; answered++)
            pacer_note_answer(pacer, now);
        if (now % 16 || now < pacer_next_frame(pacer))
            continue;
        busy_until = (busy_until > now ? busy_until : now) + 500 * 1000 / bytes_per_second;
        if (pacer_note_frame(pacer, now, 500))
            answers[sent++] = busy_until + round_trip;
        outcome.frames += now >= 6000;
        if (now >= 6000 && busy_until - now > outcome.worst_lag)
            outcome.worst_lag = busy_until - now;
        EXPECT(!pacer_is_stalled(pacer, now), "stalled at %d", (int)now);
    }
    return outcome;
}

START_TEST(a_slow_link_loses_frames_and_a_far_one_does_not)
{
    struct outcome_of_link slow = run_link(&(struct pacer){0}, 8000, 100);
    ck_assert(slow.frames >= 5 * 12 && slow.worst_lag <= 250);
    ck_assert_int_ge(run_link(&(struct pacer){0}, 1000000, 150).frames, 5 * 58);
}
END_TEST

START_TEST(large_frames_wait_for_their_answers_until_the_link_proves_fast)
{
    for (int is_fast = 0; is_fast <= 1; is_fast++) {
        struct pacer pacer = {0};
        int64_t now = 1000;
        for (int round = 0; round < 30; round++) {
            int bytes = round < 20 ? 50 : 2400;
            while (pacer_next_frame(&pacer) <= now)
                pacer_note_frame(&pacer, now, bytes);
            if (round == 20 || round == 29)
                ck_assert_int_eq(pacer.in_flight > 1, is_fast && round == 29);
            now += 100 + (is_fast ? 0 : bytes / 8);
            while (pacer.in_flight)
                pacer_note_answer(&pacer, now);
        }
    }
}
END_TEST

START_TEST(with_no_answer_ever_frames_go_at_a_fixed_rate)
{
    struct pacer pacer = {0};
    int frames = run_link(&pacer, 1000000, 1000000).frames;
    ck_assert(frames >= 5 * 29 && frames <= 5 * 33 && pacer.in_flight == 1);
}
END_TEST

START_TEST(a_second_of_silence_is_a_stall_and_lost_answers_are_given_up)
{
    struct pacer pacer = {0};
    pacer_note_frame(&pacer, 1000, 50);
    pacer_note_answer(&pacer, 1010);
    while (pacer_next_frame(&pacer) <= 2000)
        pacer_note_frame(&pacer, 2000, 50);
    ck_assert(!pacer_is_stalled(&pacer, 2900) && pacer_is_stalled(&pacer, 3100));
    pacer_note_frame(&pacer, pacer_next_frame(&pacer), 50);
    ck_assert_int_eq(pacer.in_flight, 1);
    /* One of them comes after all, and must not pass for a round trip of a millisecond. */
    pacer_note_answer(&pacer, pacer.last_frame + 1);
    ck_assert_int_eq(pacer.best_round_trip, 10);
}
END_TEST

/* Small frames, 30 a second, each question answered at once. Returns how many there were. */
static int run_prompt_link(struct pacer *pacer, int64_t from, int64_t until)
{
    int questions = 0;
    for (int64_t now = from; now < until; now += 33) {
        if (!pacer_note_frame(pacer, now, 50))
            continue;
        questions++;
        pacer_note_answer(pacer, now + 1);
    }
    return questions;
}

START_TEST(a_prompt_link_is_seldom_asked_until_a_frame_is_large_or_an_answer_late)
{
    struct pacer pacer = {0};
    run_prompt_link(&pacer, 1000, 2000);
    ck_assert_int_le(run_prompt_link(&pacer, 2000, 4000), 8);
    ck_assert(pacer_note_frame(&pacer, 4000, 800));
    pacer_note_answer(&pacer, 4100);
    ck_assert_int_eq(run_prompt_link(&pacer, 4100, 4100 + 5 * 33), 5);
}
END_TEST

START_TEST(a_stall_counts_from_the_first_frame_unseen_but_not_from_before_a_rest)
{
    struct pacer pacer = {0};
    run_prompt_link(&pacer, 1000, 2000);
    struct pacer rested = pacer;
    int64_t first = pacer.last_question + 33;
    for (int64_t now = pacer.last_frame + 33; pacer_next_frame(&pacer) <= now; now += 33)
        pacer_note_frame(&pacer, now, 50);
    ck_assert(!pacer_is_stalled(&pacer, first + 990) && pacer_is_stalled(&pacer, first + 1010));
    ck_assert(rested.unasked_bytes > 0 && pacer_note_frame(&rested, 9000, 50));
    ck_assert(!pacer_is_stalled(&rested, 9500));
}
END_TEST

START_TEST(a_link_that_takes_a_large_frame_at_once_is_not_asked_about_the_next)
{
    for (int delay = 1; delay <= 41; delay += 40) {
        struct pacer pacer = {0};
        run_prompt_link(&pacer, 1000, 2000);
        ck_assert(pacer_note_frame(&pacer, 2000, 800));
        pacer_note_answer(&pacer, 2000 + delay);
        ck_assert_int_eq(pacer_note_frame(&pacer, 2050, 800), delay > 1);
    }
}
END_TEST

SUITE(pacer, a_link_that_takes_a_large_frame_at_once_is_not_asked_about_the_next,
      a_prompt_link_is_seldom_asked_until_a_frame_is_large_or_an_answer_late,
      a_stall_counts_from_the_first_frame_unseen_but_not_from_before_a_rest,
      large_frames_wait_for_their_answers_until_the_link_proves_fast,
      a_slow_link_loses_frames_and_a_far_one_does_not,
      with_no_answer_ever_frames_go_at_a_fixed_rate,
      a_second_of_silence_is_a_stall_and_lost_answers_are_given_up)
