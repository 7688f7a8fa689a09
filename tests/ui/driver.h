/* Drives the whole interface by keys, with no terminal, and reads its screen back as text. */
#ifndef RICOTTY_TESTS_UI_DRIVER_H
#define RICOTTY_TESTS_UI_DRIVER_H

#include "support.h"
#include "ui/screens.h"

extern struct home home;
extern struct store store;
extern struct app app;
extern struct canvas canvas;
extern int bells;

/* At the title screen, for the player "tester" in the sandbox's home. */
void start(void);
/* The same, in a kiosk. */
void start_as_guest(void);
void stop(void);

/* The text lasts until the next call. */
const char *screen_text(void);
void wait_ticks(int ticks);
/* '\n' is Enter and '\b' is Backspace. Each key is followed by a sixth of a second. */
void type(const char *keys);
/* Moves to the menu's line that starts so, and presses Enter. */
void choose(const char *label);
void leave_to_title(void);
/* Of bricks. */
void lose_game(void);

#endif
