/* Shows an attempt, whoever drives it: the game's own picture with particles, shake, fades and the
 * bell, and the pause that marks a lost life. None of it takes a tick of the game. */
#ifndef RICOTTY_UI_THEATRE_H
#define RICOTTY_UI_THEATRE_H

#include "run/attempt.h"
#include "ui/app.h"
#include "ui/particles.h"

/* A zeroed struct is ready. */
struct theatre {
    struct view view; /* as last drawn */
    struct particles particles;
    struct events events; /* of the tick or command under way */
    void *last_state;     /* from before that tick: what is shown while a life ends */
    struct camera camera;
    int dying, fading_in, shaking, opening; /* ticks left of each */
    bool fades_out;                         /* at the end of this life, since another follows */
};

void theatre_free(struct theatre *theatre);

/* Drops all that is in the air, as after a jump in time. */
void theatre_clear(struct theatre *theatre);

/* The same for a new level, which fades in. */
void theatre_open_level(struct theatre *theatre, const struct app *app);

/* Starts the glide over a level that turns out to scroll. */
void theatre_show_off(struct theatre *theatre, const struct app *app);

void theatre_skip_opening(struct theatre *theatre);

/* Bracket each tick or command: the first gives the list for its events, the second shows them. */
struct events *theatre_begin(struct theatre *theatre, const struct attempt *attempt);
void theatre_end(struct theatre *theatre, const struct attempt *attempt, struct app *app);

/* Shows an event that did not come from the game. */
void theatre_show(struct theatre *theatre, const struct event *event, struct app *app);

/* One tick of its own time. */
void theatre_tick(struct theatre *theatre);

/* While it holds, the game should not be stepped. */
bool theatre_is_holding(const struct theatre *theatre);
bool theatre_is_moving(const struct theatre *theatre);

void theatre_draw(struct theatre *theatre, const struct attempt *attempt, struct scene scene,
                  const struct app *app, const struct canvas *canvas);

#endif
