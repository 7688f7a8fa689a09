/* The bot plays, level after level, thinking a little ahead in each tick. In a kiosk, whose guests
 * share a processor, the expert model player stands in for it. */
#ifndef RICOTTY_UI_WATCH_AUTOPLAY_H
#define RICOTTY_UI_WATCH_AUTOPLAY_H

#include "run/pilot.h"
#include "run/search.h"
#include "ui/playfield/playfield.h"

/* A zeroed struct may be closed. It must stay where it is while it is open. */
struct autoplay {
    struct setup *setup; /* NULL unless it is open */
    struct run run;
    struct search search;
    struct pilot *pilot; /* NULL unless it stands in for the search */
    struct playfield playfield;
    int waiting; /* ticks until play starts, or until the next level does */
};

/* Takes over the setup, also on failure. */
bool autoplay_open(struct autoplay *autoplay, struct app *app, struct setup *setup, size_t level,
                   struct diagnostics *diag);
void autoplay_close(struct autoplay *autoplay);

void autoplay_tick(struct autoplay *autoplay, struct app *app);
/* To the next level that loads, round and round. */
void autoplay_move_on(struct autoplay *autoplay, struct app *app);
void autoplay_draw(struct autoplay *autoplay, const struct app *app, enum framing framing,
                   const struct canvas *canvas);

#endif
