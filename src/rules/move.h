/* What a game tells the search: what a keyboard player could do, and how good a state is. */
#ifndef RICOTTY_RULES_MOVE_H
#define RICOTTY_RULES_MOVE_H

#include <stddef.h>

#include "rules/input.h"

/* No player changes keys faster. The search lengthens any stroke that is shorter. */
#define STROKE_LEAST_TICKS 6

#define MOVE_MOST_STROKES 6
#define MOVES_MOST 48

/* Keys held for a while. */
struct stroke {
    int8_t dx, dy;
    uint8_t buttons;
    uint16_t ticks;
};

/* Its strokes end at the first with no ticks. */
struct move {
    struct stroke strokes[MOVE_MOST_STROKES];
};

#define RATING_WON 10000

struct rating {
    int64_t value;    /* higher is nearer a win */
    uint32_t niche;   /* of states alike enough to share one, only the best is kept */
    int32_t progress; /* from 0; RATING_WON counts as a win, even where play goes on past it */
};

/* The progress of a level that is not yet won, where `done` is at most `whole`. */
static inline int32_t rating_progress(int64_t done, int64_t whole)
{
    return done > 0 ? (int32_t)((RATING_WON - 1) * done / whole) : 0;
}

/* Adds a stroke, if it has any ticks and there is room. Returns the ticks that it will take. */
static inline int32_t move_add(struct move *move, int dx, int dy, unsigned buttons, int32_t ticks)
{
    for (size_t i = 0; i < MOVE_MOST_STROKES && ticks > 0; i++) {
        if (move->strokes[i].ticks)
            continue;
        ticks = int_clamp(ticks, STROKE_LEAST_TICKS, UINT16_MAX);
        move->strokes[i] =
            (struct stroke){(int8_t)dx, (int8_t)dy, (uint8_t)buttons, (uint16_t)ticks};
        return ticks;
    }
    return 0;
}

static inline struct move move_of(int dx, int dy, unsigned buttons, int32_t ticks)
{
    struct move move = {0};
    move_add(&move, dx, dy, buttons, ticks);
    return move;
}

/* Adds the strokes that move something `ticks` ticks' worth along one axis; negative is up or left.
 * A shift too small for one stroke overshoots and comes back. Returns the ticks that they take. */
static inline int32_t move_add_shift(struct move *move, bool is_vertical, int32_t ticks)
{
    int dx = is_vertical ? 0 : int_sign(ticks);
    int dy = is_vertical ? int_sign(ticks) : 0;
    int32_t back = int_abs(ticks) < STROKE_LEAST_TICKS && ticks ? STROKE_LEAST_TICKS : 0;
    int32_t taken = move_add(move, dx, dy, 0, int_abs(ticks) + back);
    return taken + move_add(move, -dx, -dy, 0, back);
}

/* Folds one more coarse figure into a niche. */
static inline uint32_t niche_with(uint32_t niche, int32_t figure)
{
    return (niche ^ (uint32_t)figure) * 16777619U + 1;
}

#endif
