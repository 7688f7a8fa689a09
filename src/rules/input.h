/* All that a player, a bot or a recording can do in one tick. */
#ifndef RICOTTY_RULES_INPUT_H
#define RICOTTY_RULES_INPUT_H

#include "base/vec.h"

enum button { BUTTON_A = 1, BUTTON_B = 2, BUTTON_C = 4 };

/* Pointers stay within this many tiles of the origin, so that no distance overflows. */
#define INPUT_POINTER_RANGE FIXED(4096)

struct input {
    int8_t dx, dy;      /* -1, 0 or 1; y grows downward */
    uint8_t buttons;    /* the set of `enum button` that is down */
    bool has_pointer;   /* then the pointer steers, and dx and dy are 0 */
    struct vec pointer; /* in tiles; zero without one */
};

static inline bool input_equals(struct input a, struct input b)
{
    return a.dx == b.dx && a.dy == b.dy && a.buttons == b.buttons &&
           a.has_pointer == b.has_pointer && a.pointer.x == b.pointer.x &&
           a.pointer.y == b.pointer.y;
}

static inline bool input_is_idle(struct input input)
{
    return input_equals(input, (struct input){0});
}

/* How far a key moves something this tick: at least `step` on a fresh press, so that a tap shows,
 * and at `speed` a second while it is held. `before` is the last tick's direction. */
static inline fixed input_shift(int8_t direction, int8_t before, fixed speed, fixed step)
{
    fixed held = fixed_per_tick(speed);
    return direction * (direction != before ? int_max(held, step) : held);
}

#endif
