/* A setup is everything that a run needs from the disk: its levels, and the files laid over them.
 */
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
};

/* It points into itself, so it lives on the heap. */
struct setup {
    struct course course;
    struct layers layers;
    char *layer_paths[LAYER_COUNT]; /* NULL where there is no such file to look for */
    char *choices;
    struct source *cast; /* the bundle that the layers borrow */
    struct source level; /* the lone level, if the course is not the campaign */
};

/* The shipped levels of a game, in order. */
struct course setup_campaign(const struct game *game);

/* For a lone level, which is copied, or for the campaign if `level` is NULL. `home` may be NULL, to
 * leave out the user's own files. Returns NULL after reporting what cannot be read. */
struct setup *setup_open(const struct game *game, const struct source *level,
                         const struct request *request, const struct home *home,
                         struct diagnostics *diag);
void setup_free(struct setup *setup);

/* For the run that a recording ends in. A lone level comes with the cast that was recorded. */
struct setup *setup_open_recorded(const struct recording *recording, struct request request,
                                  const struct home *home, struct diagnostics *diag);

/* Whether the file lies in a folder `cast`, and so is no level. */
bool setup_is_in_cast(const char *path);

/* Lays a copy of the player's remembered choices over the setup's tuning. */
void setup_choose(struct setup *setup, const char *choices);

/* A hash of what the setup's files hold on the disk now, and of which are there. */
uint64_t setup_fingerprint(const struct setup *setup);

/* Reads the setup's files again and gives them to a run on its course. If that fails, both stay as
 * they were. */
bool setup_reload(struct setup *setup, struct run *run, struct diagnostics *diag);

/* The endings of level files' names, for file_list(). */
extern const char *const setup_level_endings[];

#endif
