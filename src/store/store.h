/* All that is kept for a player between one start of the program and the next. Nothing here fails
 * in a way that stops play, or waits long: trouble is collected, to be shown once, and what could
 * not be written is tried again later. */
#ifndef RICOTTY_STORE_STORE_H
#define RICOTTY_STORE_STORE_H

#include "store/config.h"
#include "store/dailies.h"
#include "store/progress.h"
#include "store/saved_run.h"
#include "store/score_book.h"

struct store {
    const struct home *home; /* borrowed, as is the name */
    const char *player;
    uint64_t replay_cap; /* the most bytes that the scores' replays may fill */
    uint64_t disk_cap;   /* the most that the player's own folder may; 0 for no limit */
    game_list games;
    struct config config;
    struct score_book scores;
    struct table_file progress, records, choices, dailies;
    bool has_scored;
    int32_t daily_day;           /* whose result to print when the player leaves; or 0 */
    bool is_run_unsaved;         /* one that the player has left */
    bool is_run_refused;         /* the last to be saved was, for want of room */
    struct saved_run *left_runs; /* that the player has left, and the disk has not taken yet */
    size_t left_count, left_capacity;
    struct buffer last_replay;  /* until the disk has taken it */
    struct score_list covered;  /* unwritten scores that an ended run's file will give again */
    struct buffer choices_ini;  /* what store_choices() last gave */
    struct diagnostics trouble; /* each different message once */
    struct diagnostics logged;  /* likewise, as the operator was told it */
    bool has_failed_to_write;
};

void store_open(struct store *store, const struct home *home, game_list games, const char *player);
/* Whether something has had to wait, and trying again to write it. */
bool store_is_behind(const struct store *store);
void store_catch_up(struct store *store);
/* The same, and the housekeeping that takes too long for play. For when the player has left: what
 * cannot be written even now is named in `trouble` as lost. */
void store_finish(struct store *store);
void store_close(struct store *store);

/* Whether all the runs that the player has left are on the disk. */
static inline bool store_has_kept_runs(const struct store *store)
{
    return !store->is_run_unsaved && !store->is_run_refused;
}

/* Keeps the first error of `diag` as trouble, unless it was met before, and frees `diag`. */
void store_keep_trouble(struct store *store, struct diagnostics *diag);

/* Makes these the settings, and saves them. */
void store_configure(struct store *store, const struct config *config);

/* Enters a ranked run's score as it stands. Returns its standing from 1, or 0. */
size_t store_add_score(struct store *store, struct run *run);
/* The best score of the board that the run competes on. Its value is 0 if there is none. */
struct score store_best_score(struct store *store, const struct run *run);

/* Keeps the run as the last one, to be watched. */
void store_keep_last(struct store *store, struct run *run);
/* Saves a run that has been played; see saved_run_write(). */
void store_save_run(struct store *store, struct saved_run *saved, struct run *run, bool syncs);
/* Closes the saved run, or takes it over to try again if it is behind. */
void store_leave_run(struct store *store, struct saved_run *saved);
/* Enters the run's last score, and forgets the saved run once that is safe. Returns the standing.
 */
size_t store_end_run(struct store *store, struct saved_run *saved, struct run *run);

void store_mark_cleared(struct store *store, const struct run *run);
/* For the level in play, on its difficulty. The result is one that has passed. */
void store_keep_record(struct store *store, const struct run *run, const struct result *result);
/* For a ranked run of the daily as it stands; see dailies_judge(). */
void store_keep_daily(struct store *store, const struct run *run, const struct result *result);
struct record store_record(struct store *store, const struct run *run);

/* Remembers the choices in this tuning. */
void store_choose(struct store *store, const struct course *course, const void *tuning);
/* The game's remembered choices as INI, for `struct layers`. Valid until the next call. */
const char *store_choices(struct store *store, const struct course *course);
/* Remembers it as its game's course. It is quick enough for any tick. */
void store_choose_course(struct store *store, const struct course *course);
/* The name of the course last played, if it is still there; else that of the usual one. */
struct phrase store_course(const struct store *store, const struct game *game);

#endif
