/* The whole interface, with no terminal in it: keys and ticks go in, and cells come out. It is a
 * stack of screens, of which only the top one is shown and gets keys and ticks. */
#ifndef RICOTTY_UI_APP_H
#define RICOTTY_UI_APP_H

#include "kiosk/presence.h"
#include "store/setup.h"
#include "store/store.h"
#include "ui/key.h"

#define APP_LEAST_COLUMNS GAME_COLUMNS
#define APP_LEAST_ROWS (GAME_ROWS + 1)
#define APP_MOST_SCREENS 12

struct app;
struct footer;

/* The first member of each screen's own struct, which is on the heap. */
struct screen {
    const struct screen_type *type;
};

/* What news from another process calls for, each more than the one before. */
enum stir {
    STIR_NONE,
    STIR_REDRAW,
    STIR_HURRY, /* as a key does, it brings the next tick forward */
};

/* Only `key` and `draw` are required. */
struct screen_type {
    void (*key)(struct screen *screen, struct app *app, struct key key);
    /* Draws on a cleared canvas, and names the keys that matter now. */
    void (*draw)(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer);
    /* The theme to draw in; NULL for that of the menus. */
    const struct theme *(*theme)(const struct screen *screen);
    bool (*is_moving)(const struct screen *screen);
    void (*tick)(struct screen *screen, struct app *app);
    /* Whether keys are steering a game now. Only such a screen hears of releases and lost focus. */
    bool (*is_steered)(const struct screen *screen);
    /* The player cannot see or act for now. */
    void (*interrupt)(struct screen *screen, struct app *app);
    /* Before and after each wait, for one that has to do with other processes. Unlike all else,
     * these are also called while it is covered. */
    void (*prepare)(struct screen *screen, struct app *app, struct waits *waits);
    enum stir (*attend)(struct screen *screen, struct app *app, const struct waits *ready);
    /* What others may watch, of one where a person plays. This too is asked while it is covered. */
    struct stage (*stage)(struct screen *screen);
    /* The screen above it has closed. */
    void (*uncover)(struct screen *screen, struct app *app);
    /* Releases what the screen owns; the app frees the screen itself. */
    void (*close)(struct screen *screen, struct app *app);
};

struct app {
    game_list games;
    struct store *store;
    struct presence *presence; /* NULL outside a kiosk */
    struct request request;    /* for every run; its difficulty and palette follow the settings */
    const char *course;        /* named on the command line; it stands until another is played */
    struct rng chance;         /* for the seeds and names of new games */
    bool has_fixed_seed;
    uint64_t fixed_seed;
    struct theme theme;
    enum look look;     /* that the player has asked for */
    bool has_blocks;    /* the terminal can show that look; whoever drives the app says so */
    bool is_look_known; /* the player has been told if it cannot */

    struct screen *screens[APP_MOST_SCREENS];
    size_t depth;
    size_t closing; /* how many screens are to close once the current call returns */

    uint64_t now;      /* milliseconds; whoever drives the app keeps it up to date */
    uint64_t last_key; /* when the player last did anything */
    uint64_t silence;  /* in company: for how long the terminal has given no sign of life */
    bool is_link_strained;
    bool is_too_small;
    bool wants_bell; /* whoever drives the app rings it and clears this */
    uint64_t next_bell;
    struct buffer notice;
    uint64_t notice_until, notice_count;
    uint64_t next_catch_up;     /* of the store, with what it could not write */
    size_t trouble_shown;       /* records of the store's trouble */
    struct diagnostics failure; /* what must be said, and end in failure, once the app is over */
};

/* Borrows all that it is given. */
void app_open(struct app *app, game_list games, struct store *store, struct request request);

/* Closes every screen, which keeps what there is to keep. `failure` stays, for diag_free(). */
void app_close(struct app *app);

/* For whoever drives it. */
void app_key(struct app *app, struct key key);
void app_tick(struct app *app);
void app_draw(struct app *app, struct canvas *canvas);
void app_interrupt(struct app *app);
void app_prepare(struct app *app, struct waits *waits);
enum stir app_attend(struct app *app, const struct waits *ready);
bool app_is_moving(const struct app *app); /* if not, ticks change nothing and can be left out */
bool app_is_steered(const struct app *app);
int app_frame_rate(const struct app *app); /* the most a second */
bool app_is_over(const struct app *app);

/* For screens. */
void app_push(struct app *app, struct screen *screen);
void app_pop(struct app *app);
bool app_is_on_top(const struct app *app, const struct screen *screen);
void app_ring(struct app *app, enum loudness loudness);
/* Shows a few lines over the top of the screen until a key is pressed a little later. A guest is
 * shown no folders. */
void app_notify(struct app *app, const char *text);
/* The same for diagnostics. A kiosk logs them too, if one is an error. */
void app_report(struct app *app, struct diagnostics *diag);
/* Takes that down before its time. */
void app_dismiss_notice(struct app *app);
void app_configure(struct app *app, const struct config *config);
/* The settings in force, which the command line may have changed for this start only. */
struct config app_config_in_force(const struct app *app);
/* Moves one of `config_fields` on by `step` choices from the one in force, and saves it. */
void app_change_setting(struct app *app, const struct field *field, int step);
struct setup_source app_setup_source(const struct app *app);
/* The name of the course that choosing this game leads to. */
struct phrase app_course(const struct app *app, const struct game *game);
uint64_t app_next_seed(struct app *app);
/* Of this session; or WIRE_NO_WATCHERS. */
int32_t app_count_own_watchers(const struct app *app);
bool app_is_calm(const struct app *app);

/* The first key bound to the action. */
struct phrase app_key_name(const struct app *app, enum action action);

#endif
