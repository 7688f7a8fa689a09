/* The JSON that `sim` prints of a state, as named values. Those reported before the first object
 * belong to the state itself, and later ones to the latest object. Nothing here is hashed, so a
 * game may say more at any time; scripts rely on what it already says. */
#ifndef RICOTTY_RULES_REPORT_H
#define RICOTTY_RULES_REPORT_H

#include "base/buffer.h"
#include "base/vec.h"
#include "rules/event.h"

struct report {
    struct buffer *json;
    size_t objects;
};

/* Starts an object at a place in tiles. */
void report_object(struct report *report, const char *kind, struct vec place);

/* In tiles a second. */
void report_velocity(struct report *report, struct vec velocity);

void report_int(struct report *report, const char *name, int32_t value);
void report_fixed(struct report *report, const char *name, fixed value);
void report_bool(struct report *report, const char *name, bool value);
void report_word(struct report *report, const char *name, const char *word);

/* Closes the list of objects. The caller of a game's `describe` does this. */
void report_end_objects(struct report *report);

/* Adds the event to `json` as one object. */
void report_event(struct buffer *json, const struct event *event);

#endif
