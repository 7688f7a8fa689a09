/* All that is kept for a player between one start of the program and the next. Nothing here fails
 * in a way that stops play: trouble is collected, to be shown once. */
#ifndef RICOTTY_STORE_STORE_H
#define RICOTTY_STORE_STORE_H

#include "store/claim.h"
#include "store/config.h"
#include "store/scores.h"

struct store {
    const struct home *home; /* borrowed, as is the name */
    const char *player;
    struct home shared;  /* where the scores and their replays are */
    uint64_t replay_cap; /* the most bytes that those replays may fill */
    game_list games;
    struct config config;
    struct table_file scores, progress, choices;
    struct buffer choices_ini;  /* what store_choices() last gave */
    struct diagnostics trouble; /* each different message once */
    bool has_failed_to_write;
};

extern const struct table_file_format progress_format, choices_format;

void store_open(struct store *store, const struct home *home, game_list games, const char *player);
void store_close(struct store *store);

/* Makes these the settings, and saves them. */
void store_configure(struct store *store, const struct config *config);

/* Reads what other players have scored since. */
void store_refresh_scores(struct store *store);

/* Enters a ranked run's score as it stands. Returns its place from 1, or 0. */
size_t store_add_score(struct store *store, struct run *run);

/* Keeps the run as the last one, to be watched. */
void store_keep_last(struct store *store, struct run *run);

/* Makes it its game's saved run; or, if the game is over, forgets that it was. Returns false, and
 * does neither, if another process has claimed the saved run. */
bool store_save_run(struct store *store, struct run *run, struct claim *claim);

/* Forgets the game's saved run, but only if it is this one. */
void store_forget_run(struct store *store, const struct run *run, struct claim *claim);

void store_mark_cleared(struct store *store, const struct run *run);
bool store_is_cleared(const struct store *store, const struct game *game, const char *level_id);

/* Remembers the choices in this tuning. */
void store_choose(struct store *store, const struct game *game, const void *tuning);

/* The game's remembered choices as INI, for `struct layers`. Valid until the next call. */
const char *store_choices(struct store *store, const struct game *game);

#endif
