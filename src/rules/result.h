/* How an attempt at a level went: what it earned, and why. */
#ifndef RICOTTY_RULES_RESULT_H
#define RICOTTY_RULES_RESULT_H

#include "data/level_file.h"

#define RESULT_MOST_LINES 6

struct result {
    bool is_timed;  /* the value and marks are ticks, and fewer are better; else they are points */
    bool is_passed; /* it was won, or it cannot be won and was played out */
    int32_t value;  /* of this level alone */
    int32_t marks[MEDAL_END]; /* what each medal takes; 0 where there is none */
    enum medal most;          /* that it can earn, whatever its value */
    struct phrase shortfall;  /* what a better one takes, besides the value */
    struct phrase verdict;    /* a line about how it ended, or "" */
    struct result_line {
        const char *label;
        struct phrase figure;
    } lines[RESULT_MOST_LINES];
    int line_count;
};

/* `label` is a constant. Lines past the most are left out. */
void result_add_line(struct result *result, const char *label, struct phrase figure);

/* Whether `value` is at least as good as `other`. */
bool result_matches(const struct result *result, int32_t value, int32_t other);
enum medal result_medal(const struct result *result);
/* The first on offer above that one, or MEDAL_NONE. */
enum medal result_next_medal(const struct result *result, enum medal held);

/* "2350" or "12.35 s". */
struct phrase result_show(const struct result *result, int32_t value);
/* How far the result's value is from another, such that the three add up as they are shown. */
struct phrase result_show_gap(const struct result *result, int32_t other);

#endif
