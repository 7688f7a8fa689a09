#include "term/cadence.h"

/* A held key repeats sooner than this, and a finger seldom does. */
#define LONGEST_REPEAT (110 * MILLISECOND)

void cadence_set_rate(struct cadence *cadence, int frames_a_second)
{
    /* Short of the true gap, or a frame would always just miss its tick. */
    cadence->gap = frames_a_second < TICKS_PER_SECOND ? SECOND / frames_a_second - TICK / 4 : 0;
}

void cadence_note_key(struct cadence *cadence, struct key key, int64_t now)
{
    if (key.kind == KEY_MOTION)
        return;
    bool is_same = key.kind == cadence->key.kind && key.code == cadence->key.code;
    cadence->is_key_fresh = !is_same || now - cadence->key_time > LONGEST_REPEAT;
    cadence->owes_answer |= cadence->is_key_fresh;
    cadence->key = key;
    cadence->key_time = now;
}

void cadence_note_news(struct cadence *cadence, int64_t now)
{
    cadence->owes_answer |= cadence->is_key_fresh && now - cadence->key_time <= TICK;
}

void cadence_note_frame(struct cadence *cadence, int64_t now, bool is_key_pending)
{
    /* An answer that went ahead of the cap pays up to a tick of that back, to keep the rate. */
    int64_t early = cadence->last_frame + cadence->gap - now;
    cadence->last_frame = now + (early < 0 ? 0 : early < TICK ? early : TICK);
    cadence->owes_answer &= is_key_pending;
}

int64_t cadence_next_frame(const struct cadence *cadence)
{
    return cadence->owes_answer ? 0 : cadence->last_frame + cadence->gap;
}

int64_t cadence_next_wake(const struct cadence *cadence, int64_t now, int64_t next_tick,
                          int64_t frame_time)
{
    /* The game goes on while the link holds frames back, and must notice a stall. */
    bool is_held_back = frame_time > now + cadence->gap + TICK;
    int64_t due = is_held_back ? now + cadence->gap : frame_time;
    if (next_tick <= now || due <= next_tick)
        return next_tick;
    return next_tick + (due - next_tick + TICK - 1) / TICK * TICK;
}
