/* All that a run needs from the disk: its course, and the player's files that are laid over it. */
#ifndef RICOTTY_STORE_SETUP_H
#define RICOTTY_STORE_SETUP_H

#include "run/run.h"
#include "store/home.h"

/* What the user asked for. Borrows everything. */
struct request {
    enum difficulty difficulty;
    enum palette palette;
    const char *tuning_path, *theme_path; /* or NULL */
    const struct setting *overrides;
    size_t override_count;
    bool is_for_two;
    bool has_day; /* else the daily is today's */
    int32_t day;
};

/* Where setups come from. Borrows everything. */
struct setup_source {
    game_list games;
    const struct home *home;
    const struct request *request;
};

/* Runs point into it, so it lives on the heap. */
struct setup {
    struct course course;
    struct layers layers;
    game_list games;
    char *path;        /* of the level or the folder; NULL if it is not from the disk */
    bool is_installed; /* it may be remembered as its game's course */
    char *layer_paths[LAYER_COUNT]; /* NULL where there is no such file to look for */
    char *choices;
};

/* Each returns NULL after reporting what cannot be read. */

/* For a level file or a folder. */
struct setup *setup_open_path(struct setup_source source, const char *path,
                              struct diagnostics *diag);
/* For a course of the library, or for the usual one if `name` is NULL. */
struct setup *setup_open_named(struct setup_source source, const struct game *game,
                               const char *name, struct diagnostics *diag);
/* For a course that is in memory, which it takes over, also on failure. */
struct setup *setup_open_course(struct setup_source source, struct course course,
                                struct diagnostics *diag);
/* For the run that a recording ends in, with the course that it holds. */
struct setup *setup_open_recorded(struct setup_source source, const struct recording *recording,
                                  struct diagnostics *diag);
void setup_free(struct setup *setup);

/* Starts a new game on it; see run_open(). */
bool setup_start(const struct setup *setup, struct run *run, size_t index, uint64_t seed,
                 struct diagnostics *diag);

/* Lays a copy of the player's remembered choices over its tuning. */
void setup_choose(struct setup *setup, const char *choices);

/* Gives it, and a run on it, that palette. Returns whether they had another. */
bool setup_repaint(struct setup *setup, struct run *run, enum palette palette);
/* Leaves out the player's own tuning, which somebody at another terminal would not have. */
void setup_drop_tuning(struct setup *setup);

/* A hash of what its files hold on the disk now, and of which are there. */
uint64_t setup_hash_files(const struct setup *setup);
/* Reads its files again and gives them to a run on it. If that fails, both stay as they were. */
bool setup_reload(struct setup *setup, struct run *run, struct diagnostics *diag);

#endif
