/* Puts a run through all that the program does with one, and aborts with a message if any promise
 * is broken. It needs no Check, so that the fuzzers share it with the suites. */
#ifndef RICOTTY_TESTS_EXERCISE_H
#define RICOTTY_TESTS_EXERCISE_H

#include "ui/app.h"

PRINTF_LIKE(2, 3) void exercise_require(bool condition, const char *format, ...);

/* Any input that keys or a mouse could give. */
struct input random_input(struct rng *rng);

/* Requires that the text cannot steer a terminal. */
void exercise_text(const char *text);

/* Likewise every glyph of a whole canvas. */
void exercise_canvas(const struct canvas *canvas);

/* Draws the state in each way that a screen or command does. Every glyph must be printable. */
void exercise_drawing(const struct attempt *attempt);

/* Plays random inputs for about that many ticks, in each seat. Then looks at the state as the
 * search does, or in a match as its judge. */
void exercise_play(struct run *run, struct rng *rng, int ticks);

/* The run's replay must verify, and end in the run's state. */
void exercise_replay(struct run *run);

/* One turn of the main loop's dealings with other processes, with no wait. */
void exercise_attend(struct app *app);

#endif
