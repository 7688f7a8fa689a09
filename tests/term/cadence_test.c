#include "term/cadence.h"

#include "support.h"

struct tally {
    int frames, wakes;
};

/* Ten seconds as the main loop spends them, with that key every `key_gap`. */
static struct tally run_capped(int rate, struct key key, int64_t key_gap)
{
    struct cadence cadence = {0};
    struct tally tally = {0};
    cadence_set_rate(&cadence, rate);
    int64_t next_tick = SECOND;
    int64_t next_key = SECOND + key_gap;
    for (int64_t now = SECOND; now < 11 * SECOND; tally.wakes++) {
        while (next_tick <= now)
            next_tick += TICK;
        if (now == next_key) {
            cadence_note_key(&cadence, key, now);
            next_key += key_gap;
        }
        if (now >= cadence_next_frame(&cadence)) {
            cadence_note_frame(&cadence, now, false);
            tally.frames++;
        }
        now = cadence_next_wake(&cadence, now, next_tick, cadence_next_frame(&cadence));
        now = now < next_key ? now : next_key;
    }
    return tally;
}

START_TEST(it_wakes_only_for_frames)
{
    static const int rates[] = {60, 30, 20, 15, 10};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        struct tally tally = run_capped(rates[i], (struct key){0}, 100 * SECOND);
        ck_assert_int_eq(tally.wakes, tally.frames);
        ck_assert_int_le(abs(tally.frames - 10 * rates[i]), 1);
    }
}
END_TEST

START_TEST(neither_a_held_key_nor_the_mouse_defeats_the_cap)
{
    ck_assert_int_le(run_capped(10, (struct key){.code = 'h'}, 33 * MILLISECOND).frames, 105);
    ck_assert_int_le(run_capped(10, (struct key){.kind = KEY_MOTION}, 5 * MILLISECOND).frames, 105);
}
END_TEST

START_TEST(a_fresh_key_is_owed_a_frame_until_a_tick_has_followed_it)
{
    struct cadence cadence = {0};
    cadence_set_rate(&cadence, 10);
    cadence_note_frame(&cadence, SECOND, false);
    cadence_note_key(&cadence, (struct key){.code = 'h'}, SECOND + 1);
    cadence_note_frame(&cadence, SECOND + 1, true);
    ck_assert_int_le(cadence_next_frame(&cadence), SECOND + 1);
    cadence_note_frame(&cadence, SECOND + TICK, false);
    ck_assert_int_gt(cadence_next_frame(&cadence), SECOND + 5 * TICK);
    cadence_note_key(&cadence, (struct key){.code = 'l'}, SECOND + 2 * TICK);
    ck_assert_int_le(cadence_next_frame(&cadence), SECOND + 2 * TICK);
}
END_TEST

START_TEST(ticks_go_on_while_the_link_is_full_and_overdue_ones_never_wait)
{
    struct cadence cadence = {0};
    cadence_set_rate(&cadence, 10);
    ck_assert_int_eq(cadence_next_wake(&cadence, SECOND, SECOND + TICK, INT64_MAX),
                     SECOND + 6 * TICK);
    ck_assert_int_eq(cadence_next_wake(&cadence, SECOND, SECOND - TICK, INT64_MAX), SECOND - TICK);
}
END_TEST

SUITE(cadence, it_wakes_only_for_frames, neither_a_held_key_nor_the_mouse_defeats_the_cap,
      a_fresh_key_is_owed_a_frame_until_a_tick_has_followed_it,
      ticks_go_on_while_the_link_is_full_and_overdue_ones_never_wait)
