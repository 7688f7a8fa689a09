/* One attempt at a level: a game's state, kept in step with the segment that describes it. Live
 * play adds to the segment and playback reads it, through the same code, so the two cannot differ.
 * Seeking restores a snapshot and plays forward from there. */
#ifndef RICOTTY_RUN_ATTEMPT_H
#define RICOTTY_RUN_ATTEMPT_H

#include "base/sparse.h"
#include "run/recording.h"

/* Two rings: one every half second for the last 12 s, and one every two minutes for the last 48.
 * Further back means playing from tick 0. */
#define ATTEMPT_RING 24
#define ATTEMPT_SNAPSHOTS (2 * ATTEMPT_RING)

struct snapshot {
    struct sparse *state; /* NULL until first used */
    uint32_t tick;
    bool is_valid;
    struct input inputs[SEATS];
    size_t cursor;
};

struct attempt {
    const struct level *level; /* borrowed, as is the segment */
    struct segment *segment;
    void *state;
    struct input inputs[SEATS]; /* held now */
    size_t cursor;              /* the next entry to apply */
    struct snapshot snapshots[ATTEMPT_SNAPSHOTS];
    /* The first checkpoint that the state did not match, and its tick. */
    bool has_diverged;
    struct checkpoint missed;
    uint32_t missed_tick;
};

/* Starts at tick 0, with the segment's tuning and not the level's. */
void attempt_open(struct attempt *attempt, const struct level *level, struct segment *segment);
void attempt_close(struct attempt *attempt);

static inline const struct play *attempt_play(const struct attempt *attempt)
{
    return attempt->state;
}

/* The state's hash, and its JSON members if `json` is set. */
uint64_t attempt_describe(const struct attempt *attempt, struct buffer *json);

/* Live play, at the segment's end, with one input for each of the game's seats. `events` may be
 * NULL. */
void attempt_step_seats(struct attempt *attempt, const struct input *inputs, struct events *events);
/* Notes who is in that seat from now on. */
void attempt_seat(struct attempt *attempt, int seat, struct sitter sitter);
bool attempt_command(struct attempt *attempt, enum command command, struct events *events);
/* Changes each value that differs from `tuning`, and says whether any did. */
bool attempt_retune(struct attempt *attempt, const void *tuning);
/* Goes back to an earlier tick and forgets what came after it. */
void attempt_rewind(struct attempt *attempt, uint32_t tick);
/* Brings the segment's last checkpoint up to date, so that it can be written. */
void attempt_seal(struct attempt *attempt);

/* Playback: one tick as recorded. Returns false, having checked the last hash, at the end. */
bool attempt_advance(struct attempt *attempt, struct events *events);
/* Stops early at the segment's end. */
void attempt_seek(struct attempt *attempt, uint32_t tick);
/* The same, but it plays at most so many ticks, and says whether it got there. */
bool attempt_seek_toward(struct attempt *attempt, uint32_t tick, uint32_t most);

/* As it stands. */
struct result attempt_result(const struct attempt *attempt);

#endif
