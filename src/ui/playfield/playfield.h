/* Shows an attempt, whoever drives it: the game's own picture with particles, shake, fades and the
 * bell, and the pause that marks a lost life or a won level. None of it takes a tick of the game.
 */
#ifndef RICOTTY_UI_PLAYFIELD_PLAYFIELD_H
#define RICOTTY_UI_PLAYFIELD_PLAYFIELD_H

#include "run/attempt.h"
#include "ui/app.h"
#include "ui/playfield/particles.h"

/* A zeroed struct is ready. */
struct playfield {
    struct view view; /* as last drawn */
    int seat;         /* of the scene, likewise */
    struct particles particles;
    struct events events; /* of the tick or command under way */
    void *last_state;     /* from before that tick: what is shown while a life ends */
    struct camera camera;
    struct still still;
    int dying, lingering, fading_in, shaking, shake_wait, opening; /* ticks left of each */
    bool fades_out; /* at the end of this life, since another follows */
    bool is_silent;
};

void playfield_free(struct playfield *playfield);

/* Drops all that is in the air, as after a jump in time. */
void playfield_clear(struct playfield *playfield);

/* The same for a new level, which fades in. */
void playfield_open_level(struct playfield *playfield, const struct app *app);

/* Starts the glide over a level that turns out to scroll. */
void playfield_show_off(struct playfield *playfield, const struct app *app);

void playfield_skip_opening(struct playfield *playfield);

/* Bracket each tick or command: the first gives the list for its events, the second shows them. */
struct events *playfield_begin(struct playfield *playfield, const struct attempt *attempt);
void playfield_end(struct playfield *playfield, const struct attempt *attempt, struct app *app);

/* Shows events that need not have come from the game. */
void playfield_show(struct playfield *playfield, const struct event *events, size_t count,
                    struct app *app);

/* One tick of its own time. */
void playfield_tick(struct playfield *playfield);

/* While it holds, the game should not be stepped. */
bool playfield_is_holding(const struct playfield *playfield);
bool playfield_is_moving(const struct playfield *playfield);

void playfield_draw(struct playfield *playfield, const struct attempt *attempt, struct scene scene,
                    const struct app *app, const struct canvas *canvas);

#endif
