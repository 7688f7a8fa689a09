/* Several players at once, each with an interface of their own, who meet through real sockets. All
 * share one clock, which only the test moves. */
#ifndef RICOTTY_TESTS_UI_BOOTH_H
#define RICOTTY_TESTS_UI_BOOTH_H

#include "kiosk/admission.h"
#include "support.h"
#include "ui/screens.h"

struct booth {
    struct home home;
    struct admission admission; /* in a kiosk */
    struct store store;
    struct app app;
    struct canvas canvas;
    struct buffer text;
    bool is_frozen; /* as a process that is stopped */
};

/* At the title screen: in the sandbox's kiosk, or with NULL as "tester" in its home. */
struct booth *booth_open(const char *guest);
/* As at a hang-up. */
void booth_close(struct booth *booth);

/* All that the kiosk has logged. */
extern struct buffer booths_log;

/* For all that are open. */
void booths_wait(int ticks);

/* The text lasts until the next call for that booth. */
const char *booth_text(struct booth *booth);
/* '\n' is Enter, and "<>^V" are the arrows. Each key is followed by a sixth of a second. */
void booth_type(struct booth *booth, const char *keys);
/* Moves to the menu's line that starts so; the second also presses Enter. */
void booth_point_at(struct booth *booth, const char *label);
void booth_choose(struct booth *booth, const char *label);
/* Turns the setting on that line until the screen shows the value. */
void booth_set(struct booth *booth, const char *label, const char *value);
/* Lets time pass until the screen shows it. */
void booth_await(struct booth *booth, const char *text, int most_seconds);

#endif
