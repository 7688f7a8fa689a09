/* The runs that a player can continue, in the folder `saved`.
 *
 * The process that plays a run holds its file open, and adds to it. No other replaces a file that
 * is held: a new game takes another name. But over SSH a process can outlive its dropped line, so
 * another may continue a held run. That one writes a new file under the name and marks the old, by
 * which the first process knows that the run is no longer its own.
 *
 * Names change hands only under a lock on the folder, held just for the check and the rename. So of
 * two processes that continue one run, one gets it, and the other finds it taken. */
#ifndef RICOTTY_STORE_SAVED_RUN_H
#define RICOTTY_STORE_SAVED_RUN_H

#include "run/replay.h"
#include "run/run.h"
#include "store/home.h"

#define SAVED_RUN_FOLDER "saved"
#define SAVED_RUN_ENDING ".replay"
/* Of a run that has ended, until its score is safe. */
#define SAVED_RUN_ENDED ".ended"
/* Between saves, so that a killed process loses less than 5 s. */
#define SAVED_RUN_GAP_TICKS (4 * TICKS_PER_SECOND)

struct saved_run {
    const char *folder; /* the data folder; borrowed, and may be NULL */
    struct phrase name; /* in that folder; "" until it has one */
    int file;           /* -1 if none is open */
    enum { SAVED_RUN_NONE, SAVED_RUN_TO_REPLACE, SAVED_RUN_TO_CONTINUE, SAVED_RUN_OWN } state;
    uint64_t filed_id; /* of the run in the file */
    size_t size;       /* of the file, if nobody has marked it */

    /* The run's text. It is made once, however often the disk refuses it. */
    uint64_t game_id;
    struct phrase stem;      /* of the names that it may take */
    struct replay_tail tail; /* all zero if there is no text */
    struct buffer unwritten;
    bool needs_new_file; /* `unwritten` is all of the text, and not the rest of the file */
    bool is_too_long;
};

struct saved_run saved_run_none(const char *folder);
void saved_run_close(struct saved_run *saved);

/* The name of the course's latest saved run that no process holds; "" if there is none. Lone levels
 * count as one course for each game, so that trying a file never costs a campaign. */
struct phrase saved_run_find(const char *folder, const struct course *course);
/* The game that a saved run's name is for, or NULL. */
const struct game *saved_run_game(game_list games, const char *name);
/* Renames a file that is of no use, so that it is in nobody's way, and reports the first of its
 * `faults`. If those are the disk's, the file may be sound, and stays. */
void saved_run_set_aside(const char *folder, const char *name, const struct diagnostics *faults,
                         struct diagnostics *diag);
/* As replays_load(), and then that if it fails. */
bool saved_run_load_or_set_aside(const char *folder, const char *name, game_list games,
                                 struct recording *recording, struct diagnostics *diag);

/* The next write will take the place of this file: as another run, or as the same one going on. */
void saved_run_aim_at(struct saved_run *saved, const char *name, bool continues);
/* Whether another process has continued the run. */
bool saved_run_is_taken(const struct saved_run *saved);

/* Brings the file up to date, unless the run is taken. Returns whether it was saved. Without
 * `syncs`, it never waits for a lock, nor for the disk once the file is there. */
bool saved_run_write(struct saved_run *saved, struct run *run, bool syncs,
                     struct diagnostics *diag);
/* Whether the last write left something out, of a run that is not taken; and trying that again,
 * which needs no run. */
bool saved_run_is_behind(const struct saved_run *saved);
bool saved_run_flush(struct saved_run *saved, bool syncs, struct diagnostics *diag);
/* Renames the file, if it is this run's, to one with the ending SAVED_RUN_ENDED, and returns that
 * name; else "". The run then has no file, and nothing unwritten. */
struct phrase saved_run_end(struct saved_run *saved, const struct run *run);

#endif
