/* A run as the inputs that made it: one segment for each attempt at a level. A segment holds all
 * that its play depends on, and never any state. */
#ifndef RICOTTY_RUN_RECORDING_H
#define RICOTTY_RUN_RECORDING_H

#include "run/level.h"

#define RECORDING_MOST_TICKS (24U * 60 * 60 * TICKS_PER_SECOND)

#define RECORDING_NAME_SIZE 33

/* Why a run's score does not count. */
enum rank { RANK_RANKED, RANK_CHEATS, RANK_REWIND, RANK_TUNING, RANK_BOT, RANK_LOOP, RANK_DATE };

/* In the order of the enum, ended by NULL. */
extern const char *const rank_names[];

/* What a level inherits from the one before. All zero for a new game. */
struct carry {
    int32_t score, lives;
};

/* Who is in a seat of a match. */
struct sitter {
    bool is_bot;
    char name[SCENE_NAME_COLUMNS + 1]; /* "" if nobody has said */
};

/* The name is made fit to be shown, and to be one word of a line. */
struct sitter sitter_of(const char *name, bool is_bot);

enum entry_kind { ENTRY_INPUT, ENTRY_COMMAND, ENTRY_SET, ENTRY_CHECK, ENTRY_SITTER };

/* Takes effect when `tick` ticks have been played. */
struct entry {
    uint32_t tick;
    enum entry_kind kind;
    int seat; /* of an input or a sitter */
    union {
        struct sitter sitter;
        struct input input; /* held until the next one */
        enum command command;
        struct {
            const struct field *field;
            char *value; /* owned; text that the field admits */
        } set;
        struct checkpoint {
            uint64_t hash;
            uint32_t line; /* in the file that it was read from, if any */
        } check;
    };
};

struct segment {
    const struct source *files; /* a bundle: the level, then its cast. The recording's */
    void *tuning;               /* whole, as at tick 0 */
    uint64_t game_id;           /* the same for all segments of one game, and for no other */
    uint64_t seed;
    struct carry carry;
    int32_t level_number, level_count; /* its place in the run, from 1 */
    enum difficulty difficulty;
    enum rank rank;
    struct entry *entries; /* in order of tick */
    size_t count, capacity;
    uint32_t ticks;        /* how many were played */
    struct checkpoint end; /* the state after all of them */
    bool is_played; /* it has had a key, a click or a command, and not just a mouse that drifted */
    uint32_t rewound_to;          /* the earliest tick since a saved run last caught up with it */
    struct sitter sitters[SEATS]; /* the latest */
    bool has_bot;                 /* at any time */
};

struct recording {
    const struct game *game;
    /* Borrowed from the run, or else `read_course`. One that was read from anything but a saved
     * run of a folder has only the levels of its segments. */
    const struct course *course;
    struct course *read_course;       /* owned */
    int32_t format;                   /* of the replay that it was read from; else 0 */
    char player[RECORDING_NAME_SIZE]; /* whose score that replay is of; else "" */
    size_t dropped;                   /* how many of its oldest segments have been forgotten */
    struct segment **segments;        /* each stays where it is while others come and go */
    size_t count, capacity;
};

/* Adds an empty segment with copies of the bundle and the tuning, for the caller to fill in. */
struct segment *recording_add(struct recording *recording, const struct source *level,
                              const void *tuning);

/* Forgets the oldest segment. */
void recording_drop_first(struct recording *recording);
/* And the newest. */
void recording_drop_last(struct recording *recording);

void recording_free(struct recording *recording);

/* It must have one. */
static inline struct segment *recording_last(const struct recording *recording)
{
    return recording->segments[recording->count - 1];
}

/* Of the segments from `first` up to `end`. */
uint64_t recording_count_ticks(const struct recording *recording, size_t first, size_t end);

/* Takes over what the entry owns. */
void segment_add(struct segment *segment, struct entry entry);

/* How many of its entries take effect before that tick. It searches from the end. */
size_t segment_count_before(const struct segment *segment, uint32_t tick);
/* Forgets all but the first `count` entries. */
void segment_cut(struct segment *segment, size_t count);

#endif
