/* Turns the presses of a terminal that never reports a release into an input for each tick.
 *
 * A held key sends one press, then nothing for some 400 ms, then repeats at about 30 Hz. So a lone
 * press is a tap: one step at once, and two more spread over that silence. Presses in quick
 * succession are a held key, which is let go as soon as they stop. */
#ifndef RICOTTY_UI_STEERING_H
#define RICOTTY_UI_STEERING_H

#include "game/input.h"
#include "store/keymap.h"

struct steering_axis {
    int8_t direction;

    int since_press; /* in ticks, as are the next two */
    int hold;        /* how much longer the key counts as down */
    int until_step;
    int steps; /* of a tap, still to come */
};

/* A zeroed struct has nothing pressed. */
struct steering {
    struct steering_axis x, y;
    bool is_diagonal; /* the two axes were pressed together */
    uint8_t buttons;  /* pressed since the last tick */
    bool has_pointer;
    struct vec pointer;
    bool is_changed; /* since the last tick */
};

/* Returns false if the action is neither a direction nor a button. */
bool steering_press(struct steering *steering, enum action action);

/* The pointer, in tiles, steers from now until a direction is pressed. */
void steering_point(struct steering *steering, struct vec place);

/* The input for one tick. */
struct input steering_next(struct steering *steering);

/* Whether further ticks would all give the input that the last one gave. */
bool steering_is_settled(const struct steering *steering);

#endif
