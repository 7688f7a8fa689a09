/* Turns the presses of a terminal that never reports a release into an input for each tick.
 *
 * A held key sends one press, then nothing for some 400 ms, then repeats at 10 to 30 Hz. So presses
 * in quick succession are a held key, which is let go as soon as they stop, and a lone press is a
 * tap. In the step style a tap is one step at once and two more spread over that silence. In the
 * cruise style it keeps going until another direction or the stop key. The walk style cruises
 * sideways, and a tap up or down is exactly one step. */
#ifndef RICOTTY_UI_PLAY_STEERING_H
#define RICOTTY_UI_PLAY_STEERING_H

#include "draw/view.h"
#include "rules/game.h"
#include "store/config.h"
#include "ui/key.h"

struct steering_axis {
    int8_t direction;

    int since_press; /* in ticks, as are the next three */
    int patience;    /* how long to wait for the next repeat; 0 unless the last press was one */
    int hold;        /* how much longer the key counts as down */
    int until_step;
    int steps; /* of a tap, still to come */
};

/* With all but its style zeroed, nothing is pressed. */
struct steering {
    enum steering_style style;
    int quick_presses;  /* cruise: in a row; two make a held key */
    int until_straight; /* cruise: ticks until a diagonal keeps only the axis pressed again */
    struct steering_axis x, y;
    int step_ticks; /* step: how long each step of a tap lasts, if more than one tick */
    bool has_lanes; /* a tap up or down is exactly one step, whatever the style */
    /* Sets of actions whose keys are truly down, or were since the last tick. */
    unsigned held, tapped;
    int8_t latest_dx, latest_dy; /* of two opposite keys that are down, the later wins */
    int8_t halted; /* walk: the direction whose repeats are ignored, since the game stopped it */
    bool is_double_tap; /* walk: the key counts as up for one tick, so that the game sees both */
    bool is_diagonal;   /* the two axes were pressed together */
    uint8_t buttons;    /* pressed since the last tick */
    bool has_pointer;
    struct vec pointer;
    bool is_changed; /* since the last tick */
    bool is_latched; /* a direction never ends just because its repeats do */
};

/* With nothing pressed, for a game's own style and the player's setting. */
struct steering steering_start(enum steering_style style, enum steering_choice choice);

/* For one of two players at a keyboard. Each one's keys end the other's repeats, so a direction
 * holds until another is pressed. */
struct steering steering_start_latched(enum steering_style style);

/* Any press, release or click. */
void steering_take_key(struct steering *steering, struct key key);
/* The mouse at that place steers from now on. A view that was never drawn is passed over. */
void steering_follow_mouse(struct steering *steering, const struct view *view, struct key mouse);

/* For a terminal that does report releases, where none of the styles is needed. */
void steering_hold(struct steering *steering, enum action action, bool is_down);

/* Returns false if the action is neither a direction nor a button. */
bool steering_press(struct steering *steering, enum action action);

/* Stops a walk, until a fresh press. */
void steering_halt(struct steering *steering);

/* The input for one tick. */
struct input steering_next(struct steering *steering);

/* Whether further ticks would all give the input that the last one gave. */
bool steering_is_settled(const struct steering *steering);

#endif
