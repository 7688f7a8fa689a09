/* What happened in a tick. `sim` prints events; the interface turns them into particles, shake and
 * the bell. Nothing in a game's state ever depends on them. */
#ifndef RICOTTY_RULES_EVENT_H
#define RICOTTY_RULES_EVENT_H

#include <stddef.h>

#include "base/vec.h"
#include "rules/style.h"

enum loudness { LOUDNESS_SILENT, LOUDNESS_MINOR, LOUDNESS_IMPORTANT };

enum flourish {
    FLOURISH_SPARK = 1,  /* a brief flash at the place */
    FLOURISH_DEBRIS = 2, /* pieces in the event's style */
    FLOURISH_BLAST = 4,  /* a ring that spreads */
    FLOURISH_SHAKE = 8,
};

#define EVENT_DETAILS 2

struct event_kind {
    const char *name;
    const char *details[EVENT_DETAILS]; /* the names of its values, where it has them */
    enum loudness loudness;
    unsigned flourishes;
};

/* Its strings are constants, or belong to the level. */
struct event {
    const struct event_kind *kind;
    uint32_t tick;
    struct vec place; /* in tiles */
    int32_t values[EVENT_DETAILS];
    const char *word;    /* if set, the first detail is this and not a number */
    int32_t points;      /* shown rising from the place */
    const char *caption; /* shown there too */
    unsigned style;
    int seat; /* in a match, whose it is, from 1; 0 if it is nobody's */
};

/* Room for every tile of a small level to go at once. Further events of that tick are dropped. */
#define EVENTS_MOST 512

struct events {
    uint32_t tick; /* stamped on each one added */
    int seat;      /* likewise on each that names none; see events_credit() */
    size_t count;
    struct event items[EVENTS_MOST];
};

/* The kinds that every game has. */
extern const struct event_kind event_life_lost; /* word: the cause */
extern const struct event_kind event_level_won;
extern const struct event_kind event_game_over;

/* `events` may be NULL, for a caller with no use for them. */
static inline void events_add(struct events *events, struct event event)
{
    if (!events)
        return;
    /* The events that end a level must never be the ones dropped. */
    size_t room = event.kind->loudness == LOUDNESS_IMPORTANT ? EVENTS_MOST : EVENTS_MOST - 16;
    event.tick = events->tick;
    event.seat = event.seat ? event.seat : events->seat;
    if (events->count < room)
        events->items[events->count++] = event;
}

/* Makes the events that follow that seat's, counted from 0 as in rules/match.h; with SEAT_NEITHER
 * they are nobody's again. `events` may be NULL. */
static inline void events_credit(struct events *events, int seat)
{
    if (events)
        events->seat = seat + 1;
}

/* The first event of that kind, or NULL. */
const struct event *events_find(const struct events *events, const struct event_kind *kind);

#endif
